export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export const round = (value, digits = 1) => Number(value.toFixed(digits));

export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}

/** Measures each case in turn, so that a busy spell hits them alike, and gives their medians. */
export async function interleaved(rounds, cases) {
  const samples = cases.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of cases.entries()) samples[index].push(await measure());
  }
  return samples.map((values) => median(values.flat()));
}
