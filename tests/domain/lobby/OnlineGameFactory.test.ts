import { arenaOf, arenaPlans } from '../../../src/domain/arena/index.ts';
import { presets } from '../../../src/domain/game/index.ts';
import { OnlineGameFactory } from '../../../src/domain/lobby/OnlineGameFactory.ts';

it('creates a game on the agreed terms, and builds each arena only once', () => {
  const factory = new OnlineGameFactory();

  const [first, second, plain] = ['pillars', 'pillars', undefined].map((arena) =>
    factory.create({ rules: 'basic', target: 7, arena }, 1),
  );

  expect(plain.rules).toEqual({ ...presets.basic, target: 7 });
  expect([arenaOf(first).plan, arenaOf(plain)]).toEqual([arenaPlans.pillars, undefined]);
  expect(arenaOf(second)).toBe(arenaOf(first));
});
