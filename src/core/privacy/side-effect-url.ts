// URLs that do something when they are merely asked for.

import { compileAlternation } from "../text/any-of.ts";
import { decodeLeniently } from "../urls/display-url.ts";
import { hasSecretInPath } from "../urls/secrets.ts";

const ACTIONS = compileAlternation(
  "(log|sign) ?(out|off|in|on|up)|opt ?(out|in)|unsub\\w*|subscribe|delete|remove|destroy",
  "confirm\\w*|verify|(de)?activate|approve|accept|reject|cancel|revoke|reset|invite|redeem",
  "(up|down)?vote|unfollow|checkout|add ?to ?(cart|basket)|mark ?(as |all )?read",
  "abmeld\\w*|austragen|loe?schen|bestae?tigen",
  "deconnexion|desinscri\\w*|supprimer|cerrar sesion|darse de baja|eliminar",
);
const ACTION = new RegExp(`\\b(${ACTIONS.source})\\b`);
/** With more words, a name is the title of an article about such things. */
const MAX_ACTION_WORDS = 3;
const VERB_PARAMETER = /^(action|act|do|op|cmd|command)$/i;
const READING_VERB = /^(view|show|read|display|list|browse|detail|index)/i;

function isActionName(name: string): boolean {
  const words = decodeLeniently(name)
    .replace(/\.\w{2,5}$/, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu);
  return words !== null && words.length <= MAX_ACTION_WORDS && ACTION.test(words.join(" "));
}

export function isSideEffectUrl({ hostname, pathname, searchParams }: URL): boolean {
  const parameters = [...searchParams];
  const names = [
    ...hostname.split(".").slice(0, -2),
    ...pathname.split(/[/;:]/),
    ...parameters.flat(),
  ];
  return (
    names.some(isActionName) ||
    parameters.some(([name, value]) => VERB_PARAMETER.test(name) && !READING_VERB.test(value))
  );
}

/** A link from a mail that lets its holder in, such as `/reset/<token>`. A bare hash may be a commit's. */
export const isAccessUrl = (url: URL): boolean => hasSecretInPath(url) && isSideEffectUrl(url);
