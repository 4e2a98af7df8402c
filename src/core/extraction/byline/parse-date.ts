// Finds a calendar day in text, as YYYY-MM-DD. It is the day that the page names, in no time zone.

/** In English, German, French, Spanish, Italian, Portuguese and Dutch. Any may be cut short. */
const MONTHS = [
  "january januar jänner janvier enero gennaio janeiro januari",
  "february februar février febrero febbraio fevereiro februari",
  "march märz mrz mars marzo março maart",
  "april avril abril aprile",
  "may mai mayo maggio maio mei",
  "june juni juin junio giugno junho",
  "july juli juillet julio luglio julho",
  "august août agosto augustus",
  "september septembre septiembre settembre setembro",
  "october oktober octobre octubre ottobre outubro",
  "november novembre noviembre novembro",
  "december dezember décembre diciembre dicembre dezembro",
].map((names) => ` ${names}`);

/** 14.03.26 and 14-Mar-26. */
const SHORT_YEAR = /(?<![\w.-])(\d\d\.\d\d\.|\d\d-[a-z]{3}-)([0-3]\d)(?![\w.-])/;
const YEAR_FIRST = /(?<!\d)((?:19|20)\d\d)\s?[-/.年년]\s?(\d\d?)\s?[-/.月월]\s?(\d\d?)(?!\d)/;
const DAY_FIRST =
  /(?<!\d)(\d\d?)(?:st|nd|rd|th|er|\.)?[\s-]*(?:of |de )?([a-zäçéû]{3,10})\.?,?[\s-]*(?:de )?((?:19|20)\d\d)/;
const MONTH_FIRST = /([a-zäçéû]{3,10})\.?\s*(\d\d?)(?:st|nd|rd|th)?[,\s]+((?:19|20)\d\d)/;
const YEAR_LAST = /(?<![\d.])(\d\d?)([-/.]) ?(\d\d?)\2 ?((?:19|20)\d\d)/;

/** From 1 to 12 for a lower-case month name, and 0 for any other word. */
export function parseMonthName(name = ""): number {
  return name.length < 3 ? 0 : MONTHS.findIndex((month) => month.includes(` ${name}`)) + 1;
}

export function parseDate(text: string): string | undefined {
  if (!/(19|20)\d\d|[.-][0-3]\d/.test(text)) return undefined;
  const lower = text
    .slice(0, 200)
    .toLowerCase()
    .replace(SHORT_YEAR, (_, start, year) => `${start}20${year}`);
  let match = YEAR_FIRST.exec(lower);
  if (match) return toIsoDate(match[1], match[2], match[3]);
  match = DAY_FIRST.exec(lower);
  if (match && parseMonthName(match[2]))
    return toIsoDate(match[3], parseMonthName(match[2]), match[1]);
  match = MONTH_FIRST.exec(lower);
  if (match && parseMonthName(match[1]))
    return toIsoDate(match[3], parseMonthName(match[1]), match[2]);

  const [, first, mark, second, year] = YEAR_LAST.exec(lower) ?? [];
  if (mark === "." || Number(first) > 12 || first === second) return toIsoDate(year, second, first);
  // 03/04/2026 is March or April, depending on who wrote it.
  return Number(second) > 12 ? toIsoDate(year, first, second) : undefined;
}

function toIsoDate(...parts: (string | number | undefined)[]): string | undefined {
  const [year = 0, month = 0, day = 0] = parts.map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  // 1970 is an unset clock.
  return year > 1970 && date.getUTCMonth() === month - 1
    ? date.toISOString().slice(0, 10)
    : undefined;
}
