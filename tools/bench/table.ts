import * as d3 from "d3-array";

export type Figures = Record<string, number>;

export const roundFigure = (value: number): number => Number(value.toFixed(4));

/** One row a figure, one column a candidate. */
export function printTable(columns: Record<string, Figures>): void {
  const rows: Record<string, Figures> = {};
  for (const [contestant, figures] of Object.entries(columns)) {
    for (const [name, value] of Object.entries(figures)) {
      rows[name] = { ...rows[name], [contestant]: roundFigure(value) };
    }
  }
  console.table(rows);
}

/** A benchmark's last line, for programs to read. */
export function printFigures(figures: Figures): void {
  console.log(
    JSON.stringify(figures, (_, value) => (typeof value === "number" ? roundFigure(value) : value)),
  );
}

/** With no values they are not a number, which shows in a table. */
export const mean = (values: readonly number[]): number => d3.mean(values) ?? Number.NaN;
export const quantile = (values: readonly number[], ratio: number): number =>
  d3.quantile(values, ratio) ?? Number.NaN;
