// Plays random rules, arenas and intents, and checks the invariants after every tick.
//   node scripts/soak.js [ticks] [first seed]
import assert from 'node:assert/strict';
import { Arena, arenaPlans, createRules, Game, presets } from 'ddd-pong';

const [TICKS = 1e9, FIRST_SEED = 1] = process.argv.slice(2).map(Number);
const MAX_MATCH_TICKS = 50_000;
const ROUNDING = 1e-3;
const shipped = Object.values(arenaPlans).map((plan) => new Arena(plan));

function randomFor(seed) {
  let state = Math.imul(seed, 0x9e37_79b1) || 1;
  const next = () => ((state ^= state << 13), (state ^= state >>> 17), (state ^= state << 5), (state >>> 0) / 2 ** 32);
  const between = (min, max) => min + next() * (max - min);
  return { next, between, pick: (choices) => choices[Math.floor(next() * choices.length)] };
}

function anyRules({ pick, between }, isForArena) {
  const speed = () => pick([between(200, 1000), between(1000, 5000), between(5000, 20_000)]);
  const oddValues = {
    court: { width: between(400, 1500), height: between(400, 900) },
    ballRadius: between(1, isForArena ? 10 : 30),
    paddleWidth: between(1, isForArena ? 20 : 30),
    paddleInset: between(15, 90),
    paddleLength: { left: between(30, 200), right: between(30, 200) },
    paddleSpeed: speed(),
    serveSpeed: speed(),
    serveDelay: between(0.01, 0.3),
    target: pick([3, 11, 99]),
  };
  return createRules({ ...pick(Object.values(presets)), ...pick([{}, oddValues, oddValues]) });
}

function anyArena({ pick, between }) {
  const point = () => ({ x: between(-340, 340), y: between(-290, 290) });
  const shape = () =>
    pick([
      { outlines: [[point()]], isClosed: false, radius: between(1, 50) },
      { outlines: [[point(), point()]], isClosed: false, radius: between(0, 15) },
      { outlines: [[point(), point(), point()]], isClosed: true, radius: 0 },
    ]);
  const some = (make) => Array.from({ length: pick([0, 1, 2, 4]) }, make);
  const solids = {
    court: presets.modern.court,
    walls: some(shape),
    bumpers: some(shape),
    boosts: [],
    portals: [],
    pickups: [],
  };
  const { fixtures } = new Arena(solids);
  const isClear = (at) => Math.abs(at.y) < 255 && !fixtures.some((solid) => solid.overlaps(asVector(at), 11));
  if (!isClear({ x: 0, y: 0 })) return pick(shipped);

  const portals = some(() => ({ shape: shape(), exit: point() })).filter(({ exit }) => isClear(exit));
  return new Arena({ ...solids, boosts: some(shape), portals, pickups: some(point) });
}

const { constructor: Position } = new Game(presets.basic, 0).ball.position;
const asVector = ({ x, y }) => new Position(x, y);

/** Sometimes it chases the ball, sometimes it moves at random, and sometimes it holds a key down. */
function anyPlayer(side, { next, pick, between }) {
  let play;
  return (game) => {
    if (!play || next() < 0.02) {
      const [offset, held] = [between(-60, 60), pick([-1, 0, 1])];
      const chase = () => (game.ball.position.y + offset - game.paddles[side].y) / 5;
      play = pick([chase, chase, chase, () => between(-1.5, 1.5), () => held]);
    }
    return play();
  };
}

function brokenInvariant(game, events, pointsBefore) {
  const { ball, paddles, rules, scoreBoard, arena } = game;
  const { x, y } = ball.position;
  if (!(Math.abs(x) <= rules.court.width / 2 && Math.abs(y) <= rules.court.height / 2 - rules.ballRadius + ROUNDING))
    return 'the ball is off the court';
  if (!(Math.abs(ball.velocity.x) > 0 && ball.velocity.speed < 100_000))
    return 'the ball has stopped, or is far too fast';

  for (const paddle of [paddles.left, paddles.right]) {
    if (!(Math.abs(paddle.y) + paddle.length / 2 <= rules.court.height / 2 + ROUNDING))
      return 'a paddle is out of its lane';
    // In an arena a shield sends the ball back through its own paddle, and a paddle may grow round it.
    if (arena || Math.abs(x - paddle.x) > 50) continue;
    const beyondSpine = Math.max(0, Math.abs(y - paddle.y) - (paddle.length - rules.paddleWidth) / 2);
    if (Math.hypot(x - paddle.x, beyondSpine) < rules.paddleWidth / 2 + rules.ballRadius - ROUNDING)
      return 'the ball is inside a paddle';
  }

  if (arena) {
    const isTouching = ({ edge, fixture }) =>
      fixture.isSolid && edge.gapTo(ball.position) < rules.ballRadius - ROUNDING;
    if (arena.grid.along(ball.position, ball.position).some(isTouching)) return 'the ball is in a wall';
  }
  if (events.length === 0) return undefined;

  const points = scoreBoard.scoreOf('left') + scoreBoard.scoreOf('right');
  if (points - pointsBefore !== events.filter(({ type }) => type === 'score').length) return 'a point was miscounted';
  if (Boolean(game.winner) !== (game.status === 'GameOver')) return 'the status does not match the score';
  if (arena?.fixtures.some((fixture) => fixture.isSolid && fixture.overlaps(ball.position, 0)))
    return 'the ball has gone through a wall';
  return undefined;
}

let [ticks, seed] = [0, FIRST_SEED];
for (; ticks < TICKS; seed++) {
  const random = randomFor(seed);
  const arena = random.pick([() => undefined, () => undefined, () => random.pick(shipped), () => anyArena(random)])();
  const [game, copy] = ((rules) => [0, 1].map(() => new Game(rules, seed, { arena })))(anyRules(random, arena));
  const [left, right] = [anyPlayer('left', random), anyPlayer('right', random)];

  for (game.start(); game.status === 'Playing' && game.tick < MAX_MATCH_TICKS; ticks++) {
    const before = game.tick % 1000 === 999 ? JSON.stringify(game.snapshot()) : undefined;
    const points = game.scoreBoard.scoreOf('left') + game.scoreBoard.scoreOf('right');
    const [leftIntent, rightIntent] = [left(game), right(game)];
    const fault = brokenInvariant(game, game.advance(leftIntent, rightIntent), points);
    if (fault) assert.fail(`seed ${seed}, tick ${game.tick}: ${fault}`);
    if (!before) continue;

    copy.restore(JSON.parse(before));
    copy.advance(leftIntent, rightIntent);
    assert.equal(
      JSON.stringify(copy.snapshot()),
      JSON.stringify(game.snapshot()),
      `seed ${seed}, tick ${game.tick}: a snapshot plays differently`,
    );
  }
}
console.log(
  `${ticks.toLocaleString('en')} ticks of ${(seed - FIRST_SEED).toLocaleString('en')} matches broke no invariant.`,
);
