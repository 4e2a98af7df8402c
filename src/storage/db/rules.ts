import { createPageRule, type Rule } from "../../core/privacy/rules.ts";
import type { Page, Transaction } from "./schema.ts";

/** Also the limit of a backup, so that every backup can be restored. */
export const MAX_RULE_COUNT = 100_000;

export function readRules(tx: Transaction): Promise<Rule[]> {
  return tx.rules.toArray();
}

export async function addRules(tx: Transaction, rules: Rule[]): Promise<void> {
  await tx.rules.bulkPut(rules);
  if ((await tx.rules.count()) > MAX_RULE_COUNT)
    throw new Error(`There can be at most ${MAX_RULE_COUNT.toLocaleString()} rules.`);
}

export function removeRule(tx: Transaction, pattern: string): Promise<void> {
  return tx.rules.delete(pattern);
}

/** "Save this page anyway" holds the page's URL, and so must go with it. With no pages, all go. */
export async function deletePageAllowRules(
  tx: Transaction,
  pages?: readonly Page[],
): Promise<void> {
  const pagePatterns = new Set(pages?.map(({ key }) => createPageRule(key).pattern));
  const dropped = (await readRules(tx)).filter(
    ({ kind, effect, pattern }) =>
      kind === "page" && effect && (!pages || pagePatterns.has(pattern)),
  );
  await tx.rules.bulkDelete(dropped.map(({ pattern }) => pattern));
}
