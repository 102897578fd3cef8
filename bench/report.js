const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Takes turns between the measurements, so that a busy spell on the machine falls on all of them. */
export async function medians(rounds, measurements) {
  const samples = Object.keys(measurements).map((name) => [name, []]);
  for (let round = 0; round < rounds; round++) {
    for (const [name, values] of samples) values.push(await measurements[name]());
  }
  return Object.fromEntries(samples.map(([name, values]) => [name, median(values)]));
}

export function report(figure, ours, baseline) {
  const round = (number) => Number(number.toPrecision(3));
  const ratio = baseline > 0 ? `   ratio ${(ours / baseline).toFixed(2)}` : '';
  const comparison = baseline === undefined ? '' : `   baseline ${round(baseline)}${ratio}`;
  console.log(`${figure.padEnd(64)}${String(round(ours)).padStart(8)}${comparison}`);
}

/** Reports a job of ten times the usual size, with the usual one as its baseline. */
export async function reportGrowth(figure, usual, rounds, measure) {
  const { small, large } = await medians(rounds, { small: () => measure(usual), large: () => measure(usual * 10) });
  report(`${figure}: ${usual * 10} to ${usual}`, large, small);
}

export function msOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
