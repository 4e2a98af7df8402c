import type { Link } from "../../../core/links/link.ts";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";

const VAGUE =
  /^\P{L}*((click |see |read |learn )?(here|more|this( \w+)?|link|post|article)|hier|mehr|ici)?\P{L}*$/iu;

/** A link that says only "here" is named by its URL. */
export function getLinkTitle({ url, text, alt }: Link): string {
  return VAGUE.test(text || alt) ? formatDisplayUrl(url) : text || alt;
}
