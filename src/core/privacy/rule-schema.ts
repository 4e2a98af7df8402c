import * as v from "valibot";
import { MAX_RULE_LENGTH } from "./parse-rules.ts";
import { RULE_EFFECTS, RULE_KINDS } from "./rules.ts";

export const RuleSchema = v.object({
  kind: v.picklist(RULE_KINDS),
  // Escaping can make a rule several times as long as it was typed.
  pattern: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_RULE_LENGTH * 9)),
  effect: v.optional(v.picklist(RULE_EFFECTS)),
});
