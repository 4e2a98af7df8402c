// Collects the `AccountSignals` of a document. Hidden controls count: "Sign out" is mostly in a closed menu.

import { getMetaValue } from "../../core/document/head.ts";
import type { ExtractionContext } from "../../core/extraction/main-text/select-blocks.ts";
import { isPublisherArticle } from "../../core/extraction/publisher-article.ts";
import {
  MAX_LABEL_COUNT,
  MAX_LABEL_LENGTH,
  SIGN_IN_LABELS,
  SIGN_OUT_LABELS,
} from "../../core/privacy/control-labels.ts";
import { createLabelMatcher } from "../../core/privacy/labels.ts";
import type { AccountSignals } from "../../core/privacy/sign-in/signals.ts";
import { type Coroutine, forEachYielding } from "../../core/time/coroutine.ts";

export type ControlSignals = Pick<
  AccountSignals,
  "signOutDepth" | "signInDepth" | "hasAccountMenu" | "controlLabels"
>;

const CONTROL_SELECTOR =
  "a, button, summary, form, [type=submit], [role=button], [role$=item], [aria-haspopup], img";
const FRAME_SELECTOR = "header, nav, [role=banner], [role=navigation]";
const CONTENT_SELECTOR = "main, article, [role=main]";
/** Of a longer list only both ends are read: a site's own controls come first and last. */
const MAX_CONTROLS_PER_END = 600;
/** The account menu is among the first or last controls. */
const EDGE_CONTROL_COUNT = 120;
const LEADING_BLOCK_COUNT = 3;

/** A whole path segment or parameter value, so that an article on "how-to-log-out" does not match. */
const SIGN_OUT_URL =
  /(^|[/=:.?&]|user|account|saml|sso)[_-]?((log|sign)[_-]?(out|off)|abmelden|deconnexion)(\.\w+)?\/?($|[?&#;])/i;
const SIGN_OUT_LABEL_PREFIX = /^(log|sign) ?(out|off) (\[|\(|@|as |of (all|your|this) )/i;
/** The whole label, so that "Login & security" and "Fix login bug" do not match. */
const SIGN_IN_LABEL =
  /^((hello|member|customer|client),? )?(sign|log)[ -]?(in|on)(\W*(or )?(sign ?up|register|join|create|account).*| with \w+)?$/i;
const SIGN_IN_URL =
  /(log|sign)[_-]?(in|on|up)|auth|regist|account|session|sso|user|member|anmeld|connexion/i;
const ACCOUNT_MENU_NAME = /avatar|(user|profile|account)[_ -]?(menu|button|btn|dropdown|photo)/i;
const SESSION_CLASS = /(^|\s)(is-|user-)?(logged|signed)-?in(\s|$)/i;
const TOKEN_KEY = /(access|auth|id|refresh|session)[_.-]?token|(^|[_.-])(token|jwt)$/i;

const matchCategories = createLabelMatcher({ signOut: SIGN_OUT_LABELS, signIn: SIGN_IN_LABELS });

export function* readAccountSignals(
  context: ExtractionContext,
  page: Document,
  shadowRoots: readonly ShadowRoot[],
): Coroutine<AccountSignals> {
  const { tree, main, metadata } = context;
  const hasMeta = (name: string): boolean => getMetaValue(metadata.head, name) !== undefined;
  const laterMainBlocks = new Set(main.slice(LEADING_BLOCK_COUNT));
  const shortLines = tree.textBlocks
    .slice(0, 500)
    .filter((block) => block.size < MAX_LABEL_LENGTH / 2 && !laterMainBlocks.has(block))
    .map(({ text }) => text.slice(0, MAX_LABEL_LENGTH))
    .filter((line) => !metadata.head.title.includes(line));
  return {
    ...(yield* readControlSignals([page, ...shadowRoots])),
    hasSessionMarkup: SESSION_CLASS.test(
      `${page.documentElement.className} ${page.body?.className}`,
    ),
    hasStoredToken: hasStoredToken(page.defaultView),
    shortLines: takeEnds(shortLines, MAX_LABEL_COUNT / 2),
    hasPublishingMetadata: ["description", "og:description", "og:title"].some(hasMeta),
    isPublisherArticle: isPublisherArticle(context),
  };
}

export function* readControlSignals(roots: readonly ParentNode[]): Coroutine<ControlSignals> {
  const controls = takeEnds(
    roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>(CONTROL_SELECTOR)]),
    MAX_CONTROLS_PER_END,
  );
  const signals: ControlSignals = { hasAccountMenu: false, controlLabels: [] };
  yield* forEachYielding(controls, (control, index) => {
    const label = getLabel(control);
    const url = ["href", "action", "data-url"].map((name) => control.getAttribute(name)).join("");
    const field = classifyControl(control, label, url);
    if (field) signals[field] = Math.min(signals[field] ?? Infinity, countHiddenAncestors(control));
    const isAtEdge = index < EDGE_CONTROL_COUNT || index >= controls.length - EDGE_CONTROL_COUNT;
    if (field || !isAtEdge || control.localName === "form") return;

    const isMenu = ACCOUNT_MENU_NAME.test(
      `${control.className} ${control.id} ${control.dataset.testid} ${label}`,
    );
    const isButton =
      control.localName !== "img" &&
      isScripted(url) &&
      (!/^#./.test(url) || control.ariaHasPopup !== null);
    if (!(isMenu || isButton) || isInContent(control) || !control.checkVisibility()) return;
    signals.hasAccountMenu ||= isMenu && (isButton || control.closest(FRAME_SELECTOR) !== null);
    if (isButton && label && signals.controlLabels.length < MAX_LABEL_COUNT)
      signals.controlLabels.push(label);
  });
  return signals;
}

function takeEnds<Item>(items: Item[], countPerEnd: number): Item[] {
  return items.toSpliced(countPerEnd, Math.max(0, items.length - 2 * countPerEnd));
}

function getLabel(control: HTMLElement): string {
  if (control.localName === "form") return "";
  const label =
    control.getAttribute("aria-label") ||
    control.textContent.trim() ||
    control.title ||
    control.getAttribute(control.localName === "img" ? "alt" : "value");
  return (label ?? "").slice(0, 400).replace(/\s+/g, " ").slice(0, MAX_LABEL_LENGTH);
}

function classifyControl(
  control: HTMLElement,
  label: string,
  url: string,
): "signOutDepth" | "signInDepth" | undefined {
  const meanings = matchCategories(label.length > 40 ? [] : [label]);
  if (meanings.has("signOut") || SIGN_OUT_LABEL_PREFIX.test(label) || SIGN_OUT_URL.test(url))
    return "signOutDepth";
  const hasSignInLabel = meanings.has("signIn") || SIGN_IN_LABEL.test(label);
  if (!hasSignInLabel || !(isScripted(url) || SIGN_IN_URL.test(url))) return undefined;
  // A link in a mail or a wiki page may offer to sign in to another site.
  const isOwn =
    !/^(https?:)?\/\//.test(url) || url.includes(`//${control.ownerDocument.location?.host}/`);
  return !isInContent(control) && (isOwn || control.closest(FRAME_SELECTOR))
    ? "signInDepth"
    : undefined;
}

const isScripted = (url: string): boolean => /^(#\w*|javascript:.*)?$/.test(url);

/** A `header` or `nav` inside `main` is still the site's frame, unless it is that of an article. */
function isInContent(control: Element): boolean {
  const frame = control.closest(FRAME_SELECTOR);
  return (frame ? frame.closest("article") : control.closest(CONTENT_SELECTOR)) !== null;
}

function countHiddenAncestors(control: Element): number {
  const view = control.ownerDocument.defaultView;
  let count = 0;
  for (let element: Element | null = control; element; element = element.parentElement)
    if (view?.getComputedStyle(element).display === "none") count++;
  return count;
}

function hasStoredToken(view: Window | null): boolean {
  try {
    const keys = view ? [view.localStorage, view.sessionStorage].flatMap(Object.keys) : [];
    return keys.some((key) => TOKEN_KEY.test(key));
  } catch {
    // A sandboxed document, or one whose cookies are blocked, throws a SecurityError.
    return false;
  }
}
