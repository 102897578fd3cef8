import { arenaPlans } from '../../../src/domain/arena/index.ts';
import { parsePlan } from '../../../src/infrastructure/schemas/parsePlan.ts';
import { circle } from '../../support/shapes.ts';

const { pinball } = arenaPlans;

describe('a plan from outside', () => {
  it.each([
    [null, 'arena must be an object, not null'],
    [{ court: pinball.court }, 'arena.walls must be a list, not undefined'],
    [
      { ...pinball, pickups: [{ x: '1', y: 2 }] },
      'arena.pickups[0].x must be a number from -100000 to 100000, not "1"',
    ],
    [
      { ...pinball, boosts: [{ ...circle(0, 0, 1), isClosed: 'yes' }] },
      'arena.boosts[0].isClosed must be one of true, false, not "yes"',
    ],
    [{ ...pinball, court: { width: 1, height: 540 } }, 'arena.court.width must be a number from 250 to 2500, not 1'],
  ])('is refused by a RangeError that names the field (%#)', (plan, message) => {
    expect(() => parsePlan(plan)).toThrow(RangeError);
    expect(() => parsePlan(plan)).toThrow(message);
  });

  it('has the same JSON whatever the order of its keys, and loses keys that are not part of a plan', () => {
    const reversed = Object.fromEntries(Object.entries({ ...pinball, author: 'me' }).toReversed());

    expect(JSON.stringify(parsePlan(reversed))).toBe(JSON.stringify(parsePlan(pinball)));
  });
});
