import { expect, test } from "vitest";
import weights from "../../../src/core/keyphrases/keyphrases.weights.json" with { type: "json" };
import { unpackVocabulary } from "../../../src/core/keyphrases/vocabulary.ts";

test("the shipped vocabulary can be read, and knows common words from made-up ones", () => {
  const getCorpusStats = unpackVocabulary(weights.vocabulary);
  const common = ["government", "market", "price", "company", "team", "bank", "country", "user"];
  expect(common.filter((word) => getCorpusStats(word).spread > 0).length).toBeGreaterThan(2);
  expect(getCorpusStats("zzotterish")).toEqual({ spread: 0, burst: 0, titled: 0 });
});
