// An ending that titles of a site share is its name, and would be a topic of every page.

import { hash52 } from "../../../core/ml/hash.ts";
import type { HistoryPage } from "./history-reader.ts";

type Titled = Pick<HistoryPage, "site" | "title">;

const TITLE_SUFFIX = / [|–—·•»:-]{1,2} (?!.* [|–—·•»:-]{1,2} ).+$/;

const getTitleSuffix = (title: string): string => TITLE_SUFFIX.exec(title)?.[0] ?? "";

export class TitleSuffixes {
  /** By the hash of a site and an ending: whether several titles have it. */
  private readonly endings = new Map<number, boolean>();

  record({ site, title }: Titled): void {
    const hash = hash52(site + getTitleSuffix(title));
    this.endings.set(hash, this.endings.has(hash));
  }

  /** Takes a page that was noted. */
  stripSuffix({ site, title }: Titled): string {
    const ending = getTitleSuffix(title);
    const isName =
      this.endings.get(hash52(site + ending)) ||
      site.includes(ending.toLowerCase().replace(/[^\p{L}\d.]/gu, ""));
    return isName ? title.slice(0, title.length - ending.length) : title;
  }
}
