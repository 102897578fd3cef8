import { Random } from '../../../src/domain/shared/index.ts';
import { aGame } from '../../../src/testing/builders.ts';

const draw = (random, count, method = 'next') => Array.from({ length: count }, () => random[method]());
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

describe('a seeded random generator', () => {
  it('repeats for one seed and differs for another', () => {
    expect(draw(new Random(7), 5)).toEqual(draw(new Random(7), 5));
    expect(draw(new Random(7), 5)).not.toEqual(draw(new Random(8), 5));
  });

  it('gives normal numbers with a mean of 0 and a standard deviation of 1', () => {
    const numbers = draw(new Random(0), 20_000, 'nextNormal');

    expect(mean(numbers)).toBeCloseTo(0, 1);
    expect(mean(numbers.map((number) => number * number))).toBeCloseTo(1, 1);
  });

  it('gives each side the first serve about as often, over neighbouring seeds', () => {
    const receivers = Array.from({ length: 1000 }, (_, seed) => aGame().withSeed(seed).build().ball.velocity.heading);

    expect(mean(receivers.map((side) => Number(side === 'left')))).toBeCloseTo(0.5, 1);
  });

  it('gives 32 bits over 2³², from the largest seed too', () => {
    expect(draw(new Random(2 ** 32 - 1), 5).filter((number) => Number.isInteger(number * 2 ** 32))).toHaveLength(5);
  });

  it.each([-1, 0.5, 2 ** 32, NaN])('refuses the seed %d', (seed) => {
    expect(() => new Random(seed)).toThrow(`seed must be a whole number from 0 to 4294967295, not ${seed}`);
  });
});
