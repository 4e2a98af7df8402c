// Decides from one page and its credentials whether the user is signed in. Neither is enough alone:
// servers give cookies to anonymous readers, and templates ship unused sign-out markup.

import { lookUpWord } from "../../text/language/english.ts";
import { isUserMenuLabel } from "../screen/pii-patterns.ts";
import { type CookieInfo, hasAuthCookie, isSessionLike, selectSessionCookies } from "./cookies.ts";
import type { AccountSignals } from "./signals.ts";

/** "unknown" is a page with no evidence either way, such as a print view. */
export type SignInEvidence = "signed-in" | "signed-out" | "unknown";

/** One to three capitalized words, after an optional avatar of initials and before an optional arrow. */
const NAME_PATTERN =
  /^(?:\p{Lu}{1,2} ?(?=\p{Lu}\p{Ll}))?(\p{Lu}\p{Ll}[\p{L}-]{0,10}(?: \p{Lu}[\p{L}'’.-]{0,11}){0,2})[^\p{L}\d]*$/u;
const EMAIL_PATTERN = /^[\w.+-]+@[\w-]+\.[\w.]+\P{L}*$/u;
const SALUTATION_PATTERNS = [
  "hello",
  "hi",
  "hey",
  "welcome( back)?",
  "good (morning|afternoon|evening)",
  "hallo",
  "guten tag",
  "willkommen",
  "bonjour",
  "hola",
  "bienvenid[oa]",
  "ciao",
  "olá",
  "hej",
  "witaj",
  "welkom",
  "здравствуйте",
  "привет",
];
const SALUTATION = new RegExp(`^(${SALUTATION_PATTERNS.join("|")})[, ]+`, "i");
const SESSION_NOTICE_PATTERNS = [
  "(signed|logged) in as ",
  "angemeldet als ",
  "connecté en tant que ",
  "last (log|sign).?(in|on)\\b",
  "letzte anmeldung",
  "dernière connexion",
  "último acceso",
  "ようこそ.+さん",
  ".+[,，]您好",
];
const SESSION_NOTICE = new RegExp(`^(${SESSION_NOTICE_PATTERNS.join("|")})`, "i");
const HONORIFIC = /^\S{1,12} ?(さん|様|님)$/;
const ANONYMOUS_ADDRESSEE =
  /^(guest|gast|visitor|there|world|every\w+|all|friends?|folks|readers?|home|sign|log)\b/i;
/** The `rarity` of a word outside the familiar vocabulary. */
const MIN_NAME_RARITY = 0.6;

export function detectSignIn(
  signals: AccountSignals,
  cookies: readonly CookieInfo[],
): SignInEvidence {
  const {
    signOutDepth = Infinity,
    signInDepth = Infinity,
    hasPublishingMetadata,
    controlLabels,
  } = signals;
  const hasSignOut = signOutDepth < Infinity;
  const hasCredentials = signals.hasStoredToken || selectSessionCookies(cookies).length > 0;
  const isAuthenticated = hasAuthCookie(cookies);
  const isAddressed =
    [...controlLabels, ...signals.shortLines].some(isPersonalGreeting) ||
    controlLabels.some((label) => HONORIFIC.test(label));
  // A label that only has the form of a name may be a product's, so it needs credentials beside it.
  const showsName =
    isAddressed ||
    controlLabels.some((label) => isUserMenuLabel(label) || EMAIL_PATTERN.test(label)) ||
    (hasCredentials && hasNameButton(controlLabels, isAuthenticated || !hasPublishingMetadata));
  if (signals.hasSessionMarkup && hasCredentials) return "signed-in";
  if (signInDepth < Infinity) {
    // Many templates hold the controls of both states and show one set.
    const outweighsSignIn =
      signOutDepth < signInDepth ||
      (hasSignOut && (isAuthenticated || isAddressed)) ||
      (signInDepth > 0 && (showsName || (signals.hasAccountMenu && isAuthenticated)));
    return hasCredentials && outweighsSignIn ? "signed-in" : "signed-out";
  }
  const showsAccount = showsName || signals.hasAccountMenu;
  // An application behind a VPN or a client certificate needs no cookie, and describes no page.
  const isSignedIn = hasPublishingMetadata
    ? (hasSignOut && hasCredentials) ||
      (showsAccount && (signals.hasStoredToken || cookies.some(isSessionLike)))
    : hasSignOut || showsAccount || isAuthenticated;
  return isSignedIn ? "signed-in" : "unknown";
}

/** A menu of brands or cities has several names. `isLenient` also accepts familiar words, as in "Sam Green". */
function hasNameButton(labels: readonly string[], isLenient: boolean): boolean {
  const names = labels.filter((label) => {
    const rarities = parseName(label).map((word) => lookUpWord(word).rarity);
    const isRare = isLenient
      ? rarities[0] === 1
      : rarities.every((rarity) => rarity >= MIN_NAME_RARITY);
    return rarities.length > 1 && rarities.includes(1) && isRare;
  });
  return names.length === 1;
}

/** "Hello, Maria" and "Signed in as maria", but not "Hello, world", nor the "Hi Tom," that opens a letter. */
function isPersonalGreeting(line: string): boolean {
  const addressee = line.replace(SALUTATION, "");
  if (addressee === line || line.endsWith(",")) return SESSION_NOTICE.test(line);
  const [firstWord] = parseName(addressee);
  // "Welcome Center" and "Hey Jude" have no comma.
  const isName =
    firstWord !== undefined && (line.includes(", ") || lookUpWord(firstWord).rarity === 1);
  return isName && !ANONYMOUS_ADDRESSEE.test(addressee);
}

/** The lower-case words of a text that has the form of a personal name, or none. */
function parseName(text: string): string[] {
  return NAME_PATTERN.exec(text)?.[1]?.toLowerCase().split(" ") ?? [];
}
