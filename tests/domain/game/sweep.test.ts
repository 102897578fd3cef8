import { timeToCapsule } from '../../../src/domain/game/index.ts';
import { timeToWalls } from '../../../src/domain/game/sweep.ts';
import { Vector } from '../../../src/domain/shared/index.ts';

const timeFrom = (x, y, vx, vy) => timeToCapsule(new Vector(x, y), new Vector(vx, vy), 20, 5);

it.each([
  ['meets its side', [-15, 0, 10, 0], 1],
  ['only just grazes its end', [-10, 25, 10, 0], 1],
  ['starts inside it', [-3, 0, -10, 0], 0],
  ['is leaving its side', [-5, 0, -10, 0], Infinity],
  ['sets off along the tangent of its end', [0, 25, 10, 0], Infinity],
])('sweeps a point that %s against a capsule', (_, flight, seconds) => {
  expect(timeFrom(...flight)).toBe(seconds);
});

it('finds no contact between a horizontal ball and a wall, even one that it is touching', () => {
  expect(timeToWalls(50, 0, 50)).toBe(Infinity);
});
