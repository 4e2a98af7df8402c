// Converts the lines of a backup of format 1, whose schema is a subset of the current one.

import { convertFormat1Rule } from "../../../storage/db/migration.ts";
import type { Line, PageLine } from "./format.ts";

export function convertFormat1Line(line: Line): Line {
  if (line.type === "rule") return { ...line, ...convertFormat1Rule(line) };
  if (line.type !== "page") return line;
  const importedVisits = line.visits.filter((time) => wasImported(line, time));
  return { ...line, importedVisits, browserTimes: importedVisits.map((time) => [time, time]) };
}

/** Format 1 does not mark imported visits, but they are those that saw only a title. */
function wasImported(page: PageLine, time: number): boolean {
  const { showings = [{ since: 0, until: Infinity, edition: page }] } = page;
  return (
    !page.changing &&
    showings.some(
      ({ since, until, edition: { text, kind, isFetched } }) =>
        time >= since && time <= until && (isFetched || (text === "" && kind !== "file")),
    )
  );
}
