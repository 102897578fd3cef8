import { POWERS } from '../domain/arena/index.ts';
import { Status, type ReadonlyGame, type Snapshot } from '../domain/game/index.ts';
import { SIDES } from '../domain/shared/index.ts';

/** Above any speed that rules allow, and low enough that a tick stays short. */
const MAX_SPEED = 100_000;

/** A snapshot from outside may be cut, edited or from another court. This names the first field that is wrong. */
export function checkSnapshot(snapshot: Snapshot, game: ReadonlyGame): Snapshot {
  const { court } = game.rules;
  const given: Partial<Snapshot> = { ...snapshot };
  const { status, tick, random, arena } = given;
  const [ball, paddles, score] = [{ ...given.ball }, { ...given.paddles }, { ...given.score }];
  const check = (field: string, isRight: boolean): void => {
    if (!isRight) throw new RangeError(`snapshot.${field} is missing, or impossible under this game's rules`);
  };

  check('status', status !== undefined && Object.hasOwn(Status, status));
  check('tick', isCount(tick));
  check('random', Number.isInteger(random));
  check('ball.x', isWithin(ball.x, court.width / 2));
  check('ball.y', isWithin(ball.y, court.height / 2));
  check('ball.vx', isWithin(ball.vx, MAX_SPEED) && ball.vx !== 0);
  check('ball.vy', isWithin(ball.vy, MAX_SPEED));
  check('ball.ticksToServe', isCount(ball.ticksToServe));
  check('ball.ticksUntouched', isCount(ball.ticksUntouched));
  check('ball.rally', isCount(ball.rally));
  check('paddles', isWithin(paddles.left, court.height / 2) && isWithin(paddles.right, court.height / 2));
  check('score', isCount(score.left) && isCount(score.right));
  check('arena', (arena === undefined) === (game.arena === undefined));
  if (!game.arena) return snapshot;

  const spots = game.arena.plan.pickups.length;
  const areOffers = (offers: unknown): boolean =>
    Array.isArray(offers) &&
    offers.length === spots &&
    offers.every((power) => [null, ...POWERS].includes(power as null));
  check('arena.haste', isWithin(arena?.haste, 10) && arena!.haste >= 1);
  check('arena.lastHitter', [null, ...SIDES].includes(arena!.lastHitter));
  check('arena.ticksToSpawn', isCount(arena!.ticksToSpawn));
  check('arena.offers', areOffers(arena!.offers) && areOffers(arena!.nextOffers));
  check(
    'arena.held',
    SIDES.every((side) => POWERS.every((power) => isCount(arena!.held?.[side]?.[power]))),
  );
  return snapshot;
}

function isCount(value: number | undefined): boolean {
  return Number.isInteger(value) && value! >= 0;
}

function isWithin(value: number | undefined, limit: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= limit;
}
