// Checks that the shipped arenas are fair and playable, and measures what walls cost. Fails if a target is missed.
import { Arena, arenaPlans, createGame, playSeries } from 'ddd-pong';
import { checkTarget, medians, report } from './report.js';

const isQuick = process.argv.includes('--quick');
const MATCHES = isQuick ? 24 : 400;

for (const arena of Object.keys(arenaPlans)) {
  let lets = 0;
  const onEvent = ({ type }) => type === 'let' && lets++;
  const { points } = playSeries({ left: 'cpu-2', right: 'cpu-2', arena, matches: MATCHES * 2, onEvent });
  const played = points.left + points.right;
  checkTarget(
    `${arena}: points won by left, between equals`,
    (100 * points.left) / played,
    isQuick ? [42, 58] : [48, 52],
  );
  checkTarget(`${arena}: serves that end in a let`, (100 * lets) / (played + lets), [0, 1]);

  const { wins } = playSeries({ left: 'cpu-4', right: 'cpu-2', arena, matches: MATCHES / 4, swapSides: true });
  checkTarget(`${arena}: cpu-4 beats cpu-2`, (100 * wins.left) / (MATCHES / 4), [80, 100]);
}

if (!isQuick) {
  const edgesIn = (plan) =>
    new Arena(plan).fixtures.filter(({ isSolid }) => isSolid).flatMap(({ edges }) => edges).length;
  const largest = Object.values(arenaPlans).toSorted((a, b) => edgesIn(b) - edgesIn(a))[0];

  // Small diamonds, spread over the whole court, clear of the centre spot.
  const diamonds = [];
  for (let x = -330; x <= 330; x += 60) {
    for (const y of [-220, -110, 0, 110, 220].map((row) => row + (x % 120 === 30 ? 25 : -25))) {
      const outline = [
        [0, -9],
        [9, 0],
        [0, 9],
        [-9, 0],
      ].map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
      diamonds.push({ outlines: [outline], isClosed: true, radius: 0 });
    }
  }
  const walls = [...diamonds, ...largest.walls];
  while (edgesIn({ ...largest, walls }) < 10 * edgesIn(largest)) {
    const { outlines, ...rest } = diamonds[walls.length % diamonds.length];
    walls.push({ ...rest, outlines: [outlines[0].map(({ x, y }) => ({ x: x + 22, y: y * 0.9 }))] });
  }

  const nanosPerTick = (arena) => () => {
    const start = performance.now();
    let ticks = 0;
    for (let seed = 0; ticks < 1e6; seed++) {
      const game = createGame({ arena, seed });
      for (; !game.winner && game.tick < 50_000; ticks++) game.advance(0, 0);
    }
    return ((performance.now() - start) * 1e6) / ticks;
  };
  const cost = await medians(7, {
    plain: nanosPerTick(undefined),
    largest: nanosPerTick(new Arena(largest)),
    crowded: nanosPerTick(new Arena({ ...largest, walls })),
  });
  report(`ns a tick, the largest arena (${edgesIn(largest)} edges), to the plain court`, cost.largest, cost.plain);
  report(`ns a tick, ${edgesIn({ ...largest, walls })} edges, to the largest arena`, cost.crowded, cost.largest);
  if (cost.crowded > 2 * cost.largest) process.exitCode = 1;
}
