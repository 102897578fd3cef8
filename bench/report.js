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
  const comparison =
    baseline === undefined ? '' : `   baseline ${round(baseline)}   ratio ${(ours / baseline).toFixed(2)}`;
  console.log(`${figure.padEnd(52)}${String(round(ours)).padStart(8)}${comparison}`);
}
