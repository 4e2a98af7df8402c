// Six months of reading on the sample sites: each theme has its season, and otters are this week's.

import { timeDay, timeTuesday } from "d3-time";
import { createPageLine, seedPages } from "../../tools/browser/seed.ts";
import { capturePages } from "../../tools/harness/capture-pages.ts";
import { FRONT_PAGE_URL, frontPage, samplePages } from "../sites/index.ts";

/** Days ago, for the first page of the theme, and between its pages. */
const SEASONS = {
  PostgreSQL: [180, 5],
  sourdough: [110, 14],
  "heat pump": [70, 3],
  Lisbon: [44, 2],
  otter: [5, 0.5],
};

export const THAT_TUESDAY = timeTuesday.offset(timeTuesday(), -2);
export const TUESDAYS_PAGE = "/stories/fado";

const at = (day, hour) => new Date(day).setHours(hour, 20);

export async function seedSixMonths(user) {
  const lines = [];
  for await (const [page, capture] of capturePages(samplePages)) {
    const [start, step] = SEASONS[page.theme];
    const rank = samplePages.filter(({ theme }) => theme === page.theme).indexOf(page);
    const day = timeDay.offset(timeDay(), -Math.max(1, Math.round(start - rank * step)));
    const visits = [at(day, 8) + rank * 600_000];
    if (page.url.endsWith(TUESDAYS_PAGE)) visits.push(at(THAT_TUESDAY, 15));
    if (page.url.endsWith("/tram-28")) visits.push(at(THAT_TUESDAY, 9));
    lines.push(createPageLine(capture, visits));
  }
  await seedPages(user.driver, lines);
  for (const revision of [0, 1]) await user.read(FRONT_PAGE_URL, frontPage(revision));
  return lines;
}
