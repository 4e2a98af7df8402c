/**
 * A spreadsheet runs a cell that begins like a formula. One that splits at another separator
 * ignores the quotes of later columns, so a cell may also begin after any of those.
 */
const FORMULA_START = /(?<=^|[;|\t\r\n])(?=[\s"]*[=+\-@])|^(?=[\t\r])/g;

function formatCell(text: string): string {
  const inert = text.replace(FORMULA_START, "'");
  return /[",;|\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function formatCsvLines(rows: string[][]): string {
  return rows.map((cells) => `${cells.map(formatCell).join(",")}\n`).join("");
}

/** A spreadsheet needs the mark to read UTF-8. */
export function createCsvBlob(columns: string[], lines: BlobPart[]): Blob {
  return new Blob(["\ufeff", formatCsvLines([columns]), ...lines], { type: "text/csv" });
}
