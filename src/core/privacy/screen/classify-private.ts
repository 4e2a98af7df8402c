// Recognizes a signed-in private screen on any host. No sign is enough by itself: a forum has a
// "Sign out" link too, and a bank's shop window speaks of balances.

import { isAccountUrl, isPublicContentUrl } from "../account-url.ts";
import type { Sensitivity } from "../sensitivity.ts";
import { isAccessUrl } from "../side-effect-url.ts";
import { MIN_ARTICLE_LENGTH } from "./limits.ts";
import { countPiiTypes, isGreeting, isLedger, isUserMenuLabel } from "./pii-patterns.ts";
import type { PrivacySignals } from "./schema.ts";
import { CATEGORIES, type Category, matchCategories } from "./vocabulary.ts";

interface SensitivityInput {
  url: string;
  sensitivity?: Sensitivity | undefined;
  screen?: PrivacySignals | undefined;
}

const POSSESSIVE = /\b(my|your|meine?|ihre?|mon|mes|votre|vos|mis?|tus?|meus?|mijn)\b|我的|マイ/i;
const UNREAD_COUNT = /^\(\d+\+?\) /;

const PRIVATE_THRESHOLD = 4.5;
/** With less, a page is figures and controls. */
const MIN_PROSE_LENGTH = 100;

/** All that a capture's own signs say against saving it. */
export function classifySensitivity({
  url,
  sensitivity,
  screen,
}: SensitivityInput): Sensitivity | undefined {
  if (sensitivity) return sensitivity;
  if (isAccessUrl(new URL(url))) return "private";
  if (!screen) return undefined;
  const weights = collectWeightedSignals(new URL(url), screen).map(([isThere, weight]) =>
    isThere ? weight : 0,
  );
  return weights.reduce((sum, weight) => sum + weight) >= PRIVATE_THRESHOLD ? "private" : undefined;
}

function collectWeightedSignals(
  url: URL,
  screen: PrivacySignals,
): [isThere: unknown, weight: number][] {
  const { headlines, ownLines, controls, isUnlisted, hasOwnAddress, prose } = screen;
  const lines = [...screen.frameLines, ...ownLines];
  const found = matchCategories([...lines, ...controls]);
  const bodyCategories = matchCategories(ownLines);
  const named = matchCategories([...headlines, ...headlines.map(extractHeadlineTopic)]);
  // A shop or a forum shows its account menu on every page, the public ones too.
  const getLabels = (realm: Category): number =>
    (realm === "account" || realm === "work" ? bodyCategories : found).get(realm)?.size ?? 0;
  const labelCount = Math.max(...CATEGORIES.map(getLabels));
  const details = countPiiTypes(ownLines);

  const canSignOut = screen.leadsOut || found.has("signOut");
  const isSignedIn =
    canSignOut ||
    (!found.has("signIn") &&
      (screen.hasAvatarMenu ||
        controls.some(isUserMenuLabel) ||
        [...lines, ...controls.slice(0, 30)].some(isGreeting)));
  const isStranger = found.has("signIn") && !isSignedIn;
  const isPrivateAddress = isAccountUrl(url);
  const isForum = screen.isForum && !isUnlisted && !isPrivateAddress;
  const isChat = screen.isChat && !isForum;
  // An application is worked with buttons, and a site with links.
  const isApplication = screen.buttonCount > 1 && screen.buttonCount * 2 >= screen.linkCount;
  const ownerActions = matchCategories(controls).get("manage")?.size ?? 0;
  return [
    [isSignedIn, canSignOut ? 2 : 1.5],
    [isUnlisted, isSignedIn ? 3 : 1.5],
    [!screen.isDescribed, 1],
    [isPrivateAddress, 2],
    [CATEGORIES.some((realm) => named.has(realm)), 2],
    [headlines.some((line) => line.length < 50 && POSSESSIVE.test(line)), 1],
    [labelCount, Math.min(labelCount, 5) * 0.75 - 0.5],
    [details, Math.min(details, 3) * 1.5],
    [isLedger(ownLines), 2],
    [isChat, 2.5],
    [prose < MIN_PROSE_LENGTH && !hasOwnAddress, screen.isFigures ? 1.75 : 0.75],
    [isApplication && !hasOwnAddress, prose < MIN_PROSE_LENGTH ? 0.25 : 1],
    [ownerActions > 0 && !isForum, Math.min(ownerActions, 3) * 0.6],
    [screen.hasSession && !isStranger, 0.5],
    [screen.isEditor && !isStranger, 3.5],
    [UNREAD_COUNT.test(headlines[0] ?? ""), 1],

    [isStranger, -2],
    [!isSignedIn && screen.hasArticle, -1],
    [found.has("forSale"), -2.5],
    [isPublicContentUrl(url) && !screen.isEditor, isSignedIn && details > 0 ? -1 : -2.5],
    [hasOwnAddress && !isUnlisted && details < 3, -1.5],
    [screen.isPresented && !isUnlisted && !screen.isEditor, -1],
    [isForum, -1.5],
    [prose > MIN_ARTICLE_LENGTH && !(isChat && isSignedIn), -1.5],
  ];
}

/** "Grades for Sam" is about grades, and "Your April bill" about a bill. */
const extractHeadlineTopic = (headline: string): string =>
  headline.replace(/ for .*|^your .* (?=\S+$)/i, "");
