import { decodeLeniently } from "../../core/urls/display-url.ts";

/** Whether a URL's `#` part is a place on this page, by the rule that browsers scroll by. */
export function hasAnchorTarget(page: Document, hash: string): boolean {
  const name = decodeLeniently(hash.slice(1));
  if (name === "") return false;
  return (
    name === "top" || page.getElementById(name) !== null || page.getElementsByName(name).length > 0
  );
}
