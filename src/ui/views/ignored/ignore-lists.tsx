import type { VNode } from "preact";
import type { Rule } from "../../../core/privacy/rules.ts";
import { findVolatilePages } from "../../../features/search/url-status.ts";
import { readRules } from "../../../storage/db/rules.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";
import { readSettings, type Settings } from "../../../storage/db/settings.ts";
import { DefaultRules } from "./default-rules.tsx";
import { AllowingRules, IgnoringRules } from "./rules.tsx";
import { VolatilePages } from "./volatile-pages.tsx";

interface Lists {
  /** The lists show only the entries that have this. */
  find: string;
  changing: Page[];
  rules: Rule[];
  settings: Settings;
}

export async function readIgnoreLists(tx: Transaction, find: string): Promise<Lists> {
  const [changing, rules, settings] = await Promise.all([
    findVolatilePages(tx, find),
    readRules(tx),
    readSettings(tx),
  ]);
  return { find: find.trim(), changing, rules, settings };
}

export function IgnoreLists({ find, changing, rules, settings }: Lists): VNode {
  return (
    <>
      <VolatilePages pages={changing} isFiltered={find !== ""} />
      <IgnoringRules rules={rules} find={find} />
      <DefaultRules dropped={settings.droppedDefaults} find={find} />
      <AllowingRules rules={rules} find={find} settings={settings} />
    </>
  );
}
