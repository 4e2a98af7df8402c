// The corpus's records of pages with their gold labels.

import type { SavedPage } from "../../corpus.ts";

export interface SnippetRow extends SavedPage {
  author: string | null;
  published: string | null;
  with: string[];
  without: string[];
}

export interface PageRow extends SnippetRow {
  kind: string;
  text: string;
}

export interface ThreadRow extends SavedPage {
  posts: { text: string; user: string | null; date: string | null }[];
}

export const joinThreadText = ({ posts }: Pick<ThreadRow, "posts">): string =>
  posts.map(({ text }) => text).join("\n\n");
