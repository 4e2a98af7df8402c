import { expect, test } from "vitest";
import { BoostedTrees } from "../../src/core/ml/gbdt.ts";
import { hash24 } from "../../src/core/ml/hash.ts";
import { LinearModel } from "../../src/core/ml/linear.ts";
import { createSeededRandom } from "../../tools/random.ts";
import { boost } from "../../tools/train/trainers/boost.ts";
import { fitLogistic, Vocabulary } from "../../tools/train/trainers/logistic.ts";

test("packed trees give back a rule that needs two features at once", () => {
  const random = createSeededRandom(7);
  const rows = 2000;
  const cells = Uint8Array.from({ length: rows * 3 }, () => random() * 64);
  const labels = Float32Array.from({ length: rows }, (_, row) =>
    Number(cells[row * 3] > 20 && cells[row * 3 + 2] <= 40),
  );
  const examples = {
    cells,
    columns: 3,
    labels,
    weights: labels.map(() => 1),
  };
  const options = {
    trees: 20,
    depth: 3,
    rate: 0.3,
    damping: 1,
    sampledRows: rows,
    sampledColumns: 1,
  };
  const weights = boost(examples, options);
  const forest = new BoostedTrees(weights);
  expect(labels.map((_, row) => Number(forest.predictLogit(cells, row * 3) > 0))).toEqual(labels);
  expect(boost(examples, options)).toEqual(weights);
});

test("a packed linear model weighs words as they were learnt, and unknown ones not at all", () => {
  const words = ["content", "sidebar", "row"].map((word) => hash24(word));
  const [content, sidebar, row] = words;
  const vocabulary = new Vocabulary([words, words, words], 10);
  const examples = [
    { bags: [vocabulary.createBag([content, row])], label: 1, weight: 1 },
    { bags: [vocabulary.createBag([sidebar, row])], label: 0, weight: 1 },
  ];
  const model = new LinearModel(
    vocabulary.pack([fitLogistic(examples, vocabulary, { epochs: 50, rate: 0.5, inertia: 1 })]),
  );
  expect(model.addTo([0], [content])[0]).toBeGreaterThan(1);
  expect(model.addTo([0], [sidebar])[0]).toBeLessThan(-1);
  expect(model.addTo([0], [hash24("otter")])).toEqual([0]);
});
