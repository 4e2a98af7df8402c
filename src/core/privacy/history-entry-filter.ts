// An entry of the browser's history has only a URL and a title to show that it was private.

import { hasSecretInPath } from "../urls/secrets.ts";
import { isAccountUrl } from "./account-url.ts";
import { matchCategories } from "./screen/vocabulary.ts";
import { isSideEffectUrl } from "./side-effect-url.ts";

const PERSONAL_TITLE = /[\w.+-]@[\w-]+\.\w|^\(\d+\+?\) /;
const PRIVATE_CATEGORIES = [
  "signIn",
  "signOut",
  "mail",
  "chat",
  "money",
  "health",
  "secrets",
  "account",
] as const;

export function isLikelyPrivate(url: URL, title: string): boolean {
  if (isAccountUrl(url) || isSideEffectUrl(url) || hasSecretInPath(url)) return true;
  const meanings = matchCategories([title]);
  return PERSONAL_TITLE.test(title) || PRIVATE_CATEGORIES.some((meaning) => meanings.has(meaning));
}
