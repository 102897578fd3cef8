import { checksumOf } from '../../../src/domain/game/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { fc } from '../../support/fc.ts';
import { erratic, ofType } from '../../support/players.ts';
import { circle, line, polygon } from '../../support/shapes.ts';

describe('in any arena', () => {
  const [x, y] = [fc.integer({ min: -330, max: 330 }), fc.integer({ min: -270, max: 270 })];
  const shapes = fc.array(
    fc.oneof(
      fc.tuple(x, y, fc.integer({ min: 1, max: 50 })).map((numbers) => circle(...numbers)),
      fc.tuple(fc.nat(12), x, y, x, y).map((numbers) => line(...numbers)),
      fc.tuple(x, y, x, y, x, y).map((numbers) => polygon(...numbers)),
    ),
    { maxLength: 3 },
  );
  const plans = fc.record({
    walls: shapes,
    bumpers: shapes,
    boosts: shapes,
    pickups: fc.array(fc.record({ x, y }), { maxLength: 20 }),
  });

  it('the ball stays out of every wall, and each tick plays the same from a snapshot', async () => {
    let bounces = 0;
    const property = fc.property(plans, fc.nat(), fc.constantFrom(440, 3000, 12_000), (plan, seed, serveSpeed) => {
      const builder = aGame().withRules({ serveSpeed, serveDelay: 0.05 }).withArena(plan).withSeed(seed);
      const [game, twin] = [builder.build(), builder.build()];
      const solids = game.arena.fixtures.filter(({ isSolid }) => isSolid);
      const isClear = () => !solids.some((solid) => solid.overlaps(game.ball.position, 7.99));
      fc.pre(isClear());

      const [left, right] = [erratic('left', seed), erratic('right', seed + 1)];
      while (game.tick < 700 && !game.winner) {
        const intents = [left.intent(game), right.intent(game)];
        const isChecked = game.tick % 25 === 0;
        if (isChecked) twin.restore(JSON.parse(JSON.stringify(game.snapshot())));
        bounces += ofType('bounce', game.advance(...intents)).length;
        twin.advance(...intents);
        if (!isClear() || (game.tick % 25 === 0 && checksumOf(twin.snapshot()) !== checksumOf(game.snapshot())))
          return false;
      }
      return true;
    });

    await fc.assert(property, { numRuns: 30 });
    expect(bounces).toBeGreaterThan(300);
  });
});
