const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Interleaves the measurements, so that other load on the machine affects them all equally. */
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
export async function reportScaling(figure, usual, rounds, measure) {
  const { small, large } = await medians(rounds, { small: () => measure(usual), large: () => measure(usual * 10) });
  report(`${figure}: ${usual * 10} to ${usual}`, large, small);
}

export function msOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints a percentage beside its target range. A miss makes the process fail. */
export function checkTarget(figure, percent, [min, max]) {
  const isMet = percent >= min && percent <= max;
  if (!isMet) process.exitCode = 1;
  console.log(
    `${figure.padEnd(56)}${percent.toFixed(1).padStart(6)}%   target ${min} to ${max}${isMet ? '' : '   MISSED'}`,
  );
}
