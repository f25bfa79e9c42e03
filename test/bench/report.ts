export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: number[]) => quantile(values, 0.5);
export const seconds = (value: number | undefined) => (value === undefined ? '' : value.toFixed(value < 1 ? 3 : 2));

/** How many times faster Slipway is, beside the goal if there is one. */
export function factor(ours: number, theirs: number, goal?: number): string {
  const times = theirs / ours;
  return `${times.toFixed(1)}x${goal === undefined ? '' : ` (${goal}x${times >= goal ? '' : ', missed'})`}`;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** A Markdown table that also lines up in a terminal. */
export function printTable(title: string, rows: string[][]): void {
  const widths = rows[0]!.map((_, column) => Math.max(3, ...rows.map((row) => (row[column] ?? '').length)));
  const line = (cells: string[]) =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`;
  console.log(
    ['', title, '', line(rows[0]!), line(widths.map((width) => '-'.repeat(width))), ...rows.slice(1).map(line)].join(
      '\n',
    ),
  );
}
