// Upgrades a database of format 1. Page rows need no change: format 2 only adds optional fields to them.

import { Dexie, type Transaction } from "dexie";
import { createHostRule, type Rule } from "../../core/privacy/rules.ts";
import { getHost, reverseHost } from "../../core/urls/site.ts";

/** In format 1, "Save this site anyway" also overrode the filters on every subdomain. */
const isTrustedSite = ({ kind, effect }: Rule): boolean => kind === "site" && effect === "trust";

export function convertFormat1Rule(rule: Rule): Rule {
  return isTrustedSite(rule) ? createHostRule(rule.pattern, "trust") : rule;
}

/** Uses Dexie's own promises, as a native `await` may leave the upgrade transaction. */
export function migrateFromFormat1(tx: Transaction): PromiseLike<unknown> {
  const now = Date.now();
  const dateFinds = tx
    .table("finds")
    .toCollection()
    .modify((find) => {
      delete find.pageId;
      find.foundAt = now;
    });
  const convertRules = tx
    .table<Rule>("rules")
    .toArray((rules) =>
      Dexie.Promise.all(rules.filter(isTrustedSite).map((rule) => replaceTrustedSite(tx, rule))),
    );
  return Dexie.Promise.all([dateFinds, convertRules]);
}

/** A site rule covered every port, so each port that has pages gets a host rule too. */
function replaceTrustedSite(tx: Transaction, { pattern }: Rule): PromiseLike<unknown> {
  const rules = tx.table<Rule>("rules");
  const hosts = new Set([pattern]);
  return tx
    .table<{ address: string }>("pages")
    .where({ domainPath: reverseHost(pattern) })
    .each(({ address }) => hosts.add(getHost(address)))
    .then(() => rules.delete(pattern))
    .then(() => rules.bulkPut([...hosts].map((host) => createHostRule(host, "trust"))));
}
