import { type Figures, mean } from "../table.ts";
import { computeBagF1, computeSnippetF, normalizeDate, normalizeNames } from "./metrics.ts";
import type { Extraction } from "./reading.ts";
import { joinThreadText, type PageRow, type SnippetRow, type ThreadRow } from "./rows.ts";

export type RowResult<Row> = [row: Omit<Row, "html">, reading: Extraction];

export interface ExtractorResults {
  pages: RowResult<PageRow>[];
  threads: RowResult<ThreadRow>[];
  multilingual: RowResult<SnippetRow>[];
}

const computeHitRate = <Row>(
  answers: RowResult<Row>[],
  isHit: (...answer: RowResult<Row>) => boolean,
): number => mean(answers.map((answer) => Number(isHit(...answer))));

export function scoreExtractor({ pages, threads, multilingual }: ExtractorResults): Figures {
  const f1 = (rowResults: RowResult<PageRow>[]): number =>
    mean(rowResults.map(([row, { text }]) => computeBagF1(text, row.text)));
  const notForums = pages.filter(([{ kind }]) => kind !== "forum");
  const hasKinds = pages.some(([, { kind }]) => kind);
  return {
    f1: f1(pages),
    forumF1: f1(pages.filter(([{ kind }]) => kind === "forum")),
    threadF1: mean(threads.map(([row, { text }]) => computeBagF1(text, joinThreadText(row)))),
    multilingualF: computeSnippetF(multilingual.map(([row, { text }]) => ({ ...row, text }))),
    ...(hasKinds && { kindAccuracy: computeHitRate(pages, (row, { kind }) => kind === row.kind) }),
    authorExact: computeHitRate(
      notForums.filter(([{ author }]) => author),
      (row, { author }) => normalizeNames(author) === normalizeNames(row.author ?? ""),
    ),
    authorFalse: computeHitRate(
      notForums.filter(([{ author }]) => !author),
      (_, { author }) => author !== "",
    ),
    dateExact: computeHitRate(
      pages.filter(([{ published }]) => published),
      (row, { published }) =>
        published !== "" && normalizeDate(published) === normalizeDate(row.published ?? ""),
    ),
  };
}
