import { checksumOf, presets } from '../../../src/domain/game/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { fc } from '../../support/fc.ts';
import { gapBetween } from '../../support/geometry.ts';
import { erratic, ofType } from '../../support/players.ts';

const ROUNDING = 1e-6;
const between = (min, max) => fc.integer({ min: min * 7, max: max * 7 }).map((sevenths) => sevenths / 7);
const speeds = fc.oneof(between(200, 2000), between(2000, 20_000), fc.constant(20_000));

/** A preset as it is, or with awkward sizes and any speed that the rules allow. */
const anyRules = fc.oneof(
  fc.constantFrom(...Object.values(presets)),
  fc
    .record({
      preset: fc.constantFrom(...Object.values(presets)),
      court: fc.record({ width: between(300, 1500), height: between(300, 900) }),
      ballRadius: between(1, 30),
      paddleWidth: between(1, 30),
      paddleInset: between(15, 75),
      length: between(30, 200),
      paddleSpeed: speeds,
      serveSpeed: speeds,
    })
    .map(({ preset, length, ...sizes }) => ({
      ...preset,
      ...sizes,
      paddleLength: { left: length, right: length },
      serveDelay: 0.05,
    })),
);

/** Checks something after every tick of many matches. */
function inAnyMatch(watch, { numRuns = 60, ticks = 900 } = {}) {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const newGame = () => aGame().withRules(rules).withSeed(seed).build();
    const game = newGame();
    const players = { left: erratic('left', seed), right: erratic('right', seed + 1) };
    const check = watch(game, newGame);

    for (let tick = 0; tick < ticks && !game.winner; tick++) {
      const before = game.snapshot();
      const intents = [players.left.intent(game), players.right.intent(game)];
      if (!check({ before, intents, events: game.advance(...intents) })) return false;
    }
    return true;
  });
  return fc.assert(property, { numRuns }).catch((failure) => failure);
}

it('never lets the ball leave the court, or rest inside a paddle', async () => {
  const failure = await inAnyMatch(({ ball, paddles, rules }) => () => {
    const { x, y } = ball.position;
    return (
      Math.abs(x) <= rules.court.width / 2 &&
      Math.abs(y) <= rules.court.height / 2 - rules.ballRadius + ROUNDING &&
      gapBetween(ball.position, x < 0 ? paddles.left : paddles.right, rules) >= -ROUNDING
    );
  });

  expect(failure).toBeUndefined();
});

it('never lets the ball pass through a paddle, moving or still', async () => {
  let crossings = 0;
  const failure = await inAnyMatch(
    ({ paddles, rules }) =>
      ({ before, events }) => {
        const { x, y, vx, vy, ticksToServe } = before.ball;
        const side = vx < 0 ? 'left' : 'right';
        const share = ((paddles[side].x - x) / vx) * 120;
        if (ticksToServe > 0 || share < 0 || share > 1) return true;

        // Where ball and paddle would be if the ball flew on to the paddle's middle.
        const wall = rules.court.height / 2 - rules.ballRadius;
        let level = y + (vy / 120) * share;
        while (Math.abs(level) > wall) level = 2 * Math.sign(level) * wall - level;
        const paddle = {
          x: paddles[side].x,
          length: paddles[side].length,
          y: before.paddles[side] + (paddles[side].y - before.paddles[side]) * share,
        };
        if (gapBetween({ x: paddle.x, y: level }, paddle, rules) > -ROUNDING) return true;

        crossings++;
        return ofType('hit', events)[0]?.side === side;
      },
    { numRuns: 120 },
  );

  expect(failure).toBeUndefined();
  expect(crossings).toBeGreaterThan(100);
});

it('counts each point once, for the side that scored it', async () => {
  let points = 0;
  const failure = await inAnyMatch(({ scoreBoard }) => ({ before, events }) => {
    const scored = ofType('score', events);
    const gain = (side) => scoreBoard.scoreOf(side) - before.score[side];
    points += scored.length;
    if (scored.length === 0) return gain('left') === 0 && gain('right') === 0;
    return (
      scored.length === 1 && gain(scored[0].at.x > 0 ? 'left' : 'right') === 1 && gain('left') + gain('right') === 1
    );
  });

  expect(failure).toBeUndefined();
  expect(points).toBeGreaterThan(100);
});

it('is fair: with the sides swapped, a match is its own mirror image to the last bit', async () => {
  const swap = ({ left, right }) => ({ left: right, right: left });
  const mirror = ({ ball, paddles, paddleLengths, score, ...rest }) => ({
    ...rest,
    ball: { ...ball, x: 0 - ball.x, vx: -ball.vx },
    paddles: swap(paddles),
    paddleLengths: swap(paddleLengths),
    score: swap(score),
  });

  const failure = await inAnyMatch(
    (game, newGame) => {
      const twin = newGame();
      twin.restore(mirror(game.snapshot()));
      return ({ intents }) => {
        twin.advance(...intents.toReversed());
        return JSON.stringify(twin.snapshot()) === JSON.stringify(mirror(game.snapshot()));
      };
    },
    { numRuns: 30 },
  );

  expect(failure).toBeUndefined();
});

it('plays the same when every tick starts from a saved snapshot in another game', async () => {
  const failure = await inAnyMatch(
    (game, newGame) => {
      const restored = newGame();
      return ({ before, intents, events }) => {
        restored.advance(1, -1);
        restored.restore(JSON.parse(JSON.stringify(before)));
        const again = restored.advance(...intents);
        return (
          JSON.stringify(again) === JSON.stringify(events) &&
          checksumOf(restored.snapshot()) === checksumOf(game.snapshot())
        );
      };
    },
    { numRuns: 20, ticks: 500 },
  );

  expect(failure).toBeUndefined();
});
