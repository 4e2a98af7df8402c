/** One source's word on who wrote a page. */
export interface AuthorCandidate {
  source: "json-ld" | "citation" | "meta" | "card" | "byline" | "markup" | "place";
  people: string[];
  /** 1 is just enough to be believed. */
  confidence: number;
}
