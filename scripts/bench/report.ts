export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export const round = (value, digits = 1) => Number(value.toFixed(digits));

export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
