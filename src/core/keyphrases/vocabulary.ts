// How words and phrases behaved in the training texts, looked up by hash.

import { hash24 } from "../ml/hash.ts";
import { LinearModel, type LinearWeights } from "../ml/linear.ts";

/** Each from 0 to 1; all 0 for what training saw too seldom. */
export interface CorpusStats {
  /** On how many pages it occurs. */
  spread: number;
  /** How often a page that has it repeats it. */
  burst: number;
  /** How often a page that has it is titled with it. */
  titled: number;
}

/** The order of the table's columns. */
export const CORPUS_STAT_COLUMNS = ["spread", "burst", "titled"] as const;

export type Vocabulary = (key: string) => CorpusStats;

export function unpackVocabulary(packed: LinearWeights): Vocabulary {
  const table = new LinearModel(packed);
  return (key) => {
    const [spread = 0, burst = 0, titled = 0] = table.addTo([0, 0, 0], [hash24(key)]);
    return { spread, burst, titled };
  };
}
