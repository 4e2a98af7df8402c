// The few lines of a page that show why it was found, and the URL that opens it there.

import { isBoilerplate } from "../../core/templates/boilerplate.ts";
import { splitBlocks } from "../../core/text/blocks.ts";
import type { Page } from "../../storage/db/schema.ts";
import type { Query, QueryTerm } from "./query.ts";
import { buildPrefilter, countPrefilterMatches, findWords, type Hit } from "./text-match.ts";

export interface SnippetFragment {
  text: string;
  isMatch: boolean;
}

export interface Snippet {
  parts: SnippetFragment[];
  /** The page's URL, with a text fragment if a word was found in its text. */
  link: string;
}

const SNIPPET_LENGTH = 190;
const LEAD_IN_LENGTH = 60;
/** Shorter blocks are headings and captions, which make poor snippets. */
const PROSE_LENGTH = 80;
/** Enough to be the only such place, and little enough to survive an edit nearby. */
const FRAGMENT_LENGTH = 40;

function getHighlightTerms({ words, topics }: Query): Pick<QueryTerm, "term" | "prefix">[] {
  return [...words, ...topics.flatMap((key) => key.split(" ")).map((term) => ({ term }))];
}

/** Gives a whole block, with the query's words marked. */
export function createHighlighter(
  query: Query,
  family: Page["family"],
): (block: string) => SnippetFragment[] {
  const words = getHighlightTerms(query);
  const traces = buildPrefilter(words);
  return (block) =>
    splitFragments(
      block,
      countPrefilterMatches(block, traces) > 0 ? findWords(block, words, family) : [],
      0,
      block.length,
    );
}

export function createSnippetBuilder(
  query: Query,
): (page: Pick<Page, "title" | "address" | "family" | "furniture">, text: string) => Snippet {
  const words = getHighlightTerms(query);
  const traces = buildPrefilter(words);
  return ({ title, family, address, furniture }, text) => {
    let best = { block: "", hits: [] as Hit[], score: -1 };
    for (const block of splitBlocks(text)) {
      if (block === title) continue;
      // Boilerplate is shown only where nothing else has a word that was asked for.
      const isOwn = !isBoilerplate(block, furniture);
      const prose = isOwn ? Math.min(block.length / PROSE_LENGTH, 1) * 0.9 : 0;
      const possible = countPrefilterMatches(block, traces);
      if (possible + prose <= best.score) continue;
      const hits = findDensestHits(possible > 0 ? findWords(block, words, family) : []);
      const score = isOwn ? countDistinctWords(hits) + prose : hits.length > 0 ? 1 : -1;
      if (score > best.score) best = { block, hits, score };
      if (score >= words.length + 0.9) break;
    }
    return {
      parts: buildExcerpt(best.block, best.hits),
      link: buildTextFragmentUrl(address, best.block, best.hits),
    };
  };
}

function countDistinctWords(hits: Hit[]): number {
  return new Set(hits.map(({ word }) => word)).size;
}

/** The hits from the one on at which a snippet would show the most different words. */
function findDensestHits(hits: Hit[]): Hit[] {
  const shownFrom = hits.map(({ start }, index) =>
    countDistinctWords(
      hits
        .slice(index, index + 20)
        .filter(({ end }) => end <= start + SNIPPET_LENGTH - LEAD_IN_LENGTH),
    ),
  );
  return hits.slice(shownFrom.indexOf(shownFrom.reduce((a, b) => Math.max(a, b), 0)));
}

function buildExcerpt(block: string, hits: Hit[]): SnippetFragment[] {
  const first = hits[0]?.start ?? 0;
  const start = first > LEAD_IN_LENGTH ? findWordStart(block, first - LEAD_IN_LENGTH, first) : 0;
  const end = findWordStart(block, start + SNIPPET_LENGTH, start + SNIPPET_LENGTH + 20);
  const parts = splitFragments(block, hits, start, end);
  const rest = parts.pop()?.text.trimEnd() ?? "";
  parts.push({ text: end < block.length ? `${rest.replace(/\.$/, "")}…` : rest, isMatch: false });
  return start > 0 ? [{ text: "…", isMatch: false }, ...parts] : parts;
}

function splitFragments(block: string, hits: Hit[], start: number, end: number): SnippetFragment[] {
  const parts: SnippetFragment[] = [];
  let position = start;
  for (const hit of hits.filter((hit) => hit.end <= end)) {
    parts.push({ text: block.slice(position, hit.start), isMatch: false });
    parts.push({ text: hit.spelling, isMatch: true });
    position = hit.end;
  }
  return [...parts, { text: block.slice(position, end), isMatch: false }];
}

/** Some scripts have no spaces to cut at. */
function findWordStart(block: string, from: number, limit: number): number {
  const space = block.indexOf(" ", from);
  return space >= 0 && space < limit ? space + 1 : limit;
}

/** A text fragment must begin and end at a word's edge, and stay within one line of the page. */
function buildTextFragmentUrl(url: string, block: string, [first]: Hit[]): string {
  if (!first) return url;
  const maxContextLength = FRAGMENT_LENGTH / 2;
  const before = block.slice(Math.max(0, first.start - maxContextLength), first.start);
  const after = block.slice(first.end, first.end + maxContextLength);
  const lead = first.start <= maxContextLength ? before : before.replace(/^\S*/, "");
  const tail = first.end + maxContextLength >= block.length ? after : after.replace(/\S*$/, "");
  const quoted = `${lead.replace(/^.*\n/s, "")}${first.spelling}${tail.replace(/\n.*/s, "")}`;
  const encoded = encodeURIComponent(quoted.trim().toWellFormed()).replaceAll("-", "%2D");
  return `${url}${url.includes("#") ? "" : "#"}:~:text=${encoded}`;
}
