// Blots out card numbers and keys. The length stays, so places in the text stay true.

import type { Link } from "../links/link.ts";
import { normalizeUrl } from "../urls/normalize.ts";
import { API_KEY, hasSecret, isSecretParameter } from "../urls/secrets.ts";
import { isAccountUrl } from "./account-url.ts";
import { isAccessUrl, isSideEffectUrl } from "./side-effect-url.ts";

const CARD =
  /(?<![\w.,/+-])[2-6]\d{3}(?:\d{10,15}|([ \u00a0-])(?:\d{4}\1\d{4}\1\d{4}(?:\1\d{3}(?!\d))?|\d{6}\1\d{4,5}))(?![\w-]|[.,]\d)/g;
const PRIVATE_KEY = /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----)[\s\w+/=:,]{40,}/g;
const USER_INFO = /(?<=:\/\/)[^\s/:@]{1,200}:[^\s/@]{1,200}(?=@)/g;
const PARAMETER = /([?&#]([\w-]{1,40})=)([^\s?&#"'<>]+)/g;
/** `api_key = "…"`, where the value has a digit, unlike a variable's name. */
const ASSIGNED =
  /((?:(?:api|access|secret)[ _-]?key|secret|token|password)["']? {0,3}[:=] {0,3}["']?|Bearer )(?!\/)(?=[\w+/.-]{0,99}\d)([\w+/=.-]{16,})/gi;
const URL_IN_TEXT = /(https?:\/\/[^\s/]{1,253}\/)([^\s"'<>)]{24,2000})/g;

const mask = (secret: string): string => secret.replace(/\S/g, "•");

export function redact(text: string): string {
  return text
    .replace(CARD, maskCardNumber)
    .replace(API_KEY, mask)
    .replace(PRIVATE_KEY, mask)
    .replace(USER_INFO, mask)
    .replace(URL_IN_TEXT, maskAccessUrl)
    .replace(ASSIGNED, (_, prefix, value) => prefix + mask(value))
    .replace(PARAMETER, (whole, prefix, name, value) =>
      isSecretParameter(name.toLowerCase(), value) ? prefix + mask(value) : whole,
    );
}

function maskAccessUrl(url: string, origin: string, path: string): string {
  const parsed = URL.parse(url.replace(/[.,;]$/, ""));
  return parsed && isAccessUrl(parsed) ? origin + mask(path) : url;
}

/** Three more digits after sixteen are as often the card's code as part of its number. */
function maskCardNumber(number: string): string {
  return passesLuhn(number) || (number.length === 23 && passesLuhn(number.slice(0, 19)))
    ? mask(number)
    : number;
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  const doubled = (digit: number): number => digit * 2 - (digit > 4 ? 9 : 0);
  return (
    digits.reduce((sum, digit, index) => sum + (index % 2 ? doubled(digit) : digit), 0) % 10 === 0
  );
}

interface Redactable {
  title: string;
  text: string;
  authors: string[];
  posts: { user?: string | undefined }[];
  items: { title: string; url?: string | undefined }[];
  links: Link[];
  nextPage?: string | undefined;
}

/** Returns the URL without secret parameters, or undefined if it acts when fetched or grants access. */
export function redactUrl(url: string | undefined): string | undefined {
  if (url === undefined) return undefined;
  const { address } = normalizeUrl(url, "route");
  const parsed = new URL(address);
  return hasSecret(parsed) || isSideEffectUrl(parsed) || isAccountUrl(parsed) ? undefined : address;
}

export function redactPage<Page extends Redactable>(page: Page): Page {
  const { title, text, authors, posts, items, links, nextPage } = page;
  return {
    ...page,
    title: redact(title),
    text: redact(text),
    authors: authors.map(redact),
    posts: posts.map((post) => ({ ...post, user: post.user && redact(post.user) })),
    items: items.map((item) => ({ title: redact(item.title), url: redactUrl(item.url) })),
    links: links.flatMap((link) => {
      const url = redactUrl(link.url);
      const [text, alt, around] = [link.text, link.alt, link.around].map(redact);
      return url ? { ...link, url, text, alt, around } : [];
    }),
    nextPage: redactUrl(nextPage),
  };
}
