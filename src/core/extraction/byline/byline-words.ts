// The words of bylines that are not names, in lower case.

import { parseWordSet } from "../../text/char-class.ts";

/** What follows these is a date, a place or another credit. */
export const ENDINGS = parseWordSet(
  "on in at for from am le last updated published posted reviewed edited",
);

export const JOINERS = parseWordSet(", ; & and und et with y e en");

/** Each is also a part of some names, but never the first. */
export const ARTICLES = parseWordSet("der die das mein meine unser unsere");

export const HONORIFICS = parseWordSet("dr prof mr mrs ms sir");

/** Those that are not simply a few capitals. */
export const QUALIFICATIONS = parseWordSet(
  "phd ph.d msc m.sc bsc b.sc jr sr esq psyd psy.d pharmd pharm.d",
);

export const PARTICLES = parseWordSet(
  "van von de der den del della di da dos du la le bin ibn al el ten ter zu",
);

export const JOBS = parseWordSet(
  `staff senior sr chief head lead managing executive associate assistant contributing freelance
  former editor writer reporter correspondent contributor columnist journalist director manager
  founder co-founder ceo cto president engineer developer expert specialist analyst strategist
  consultant attorney professor researcher coach content marketing product redakteur redakteurin`,
);

/** Accounts, groups and firms, and the labels of links. */
export const NOT_A_PERSON = parseWordSet(
  `root user guest anonymous unknown undefined null webmaster publisher author team desk editorial editors
  newsroom redaktion rédaction inc llc ltd gmbh co company group media news press blog magazine
  agency studio institute university center centre hospital clinic network service services
  solutions support official store shop software digital online wordpress reuters dpa afp the our
  your this all more about view read share follow posted sponsored comment comments profile now us
  select from home menu menü startseite allgemein uncategorized`,
);
