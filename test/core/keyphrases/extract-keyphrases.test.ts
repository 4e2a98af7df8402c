import { expect, test } from "vitest";
import { selectKeyphrases } from "../../../src/core/keyphrases/extract-keyphrases.ts";
import { annotateText } from "../../../src/core/text/annotate.ts";
import { countTerms } from "../../../src/core/text/term-counts.ts";
import { expandStemVariants, stemWord } from "../../../src/core/text/terms.ts";
import { computePhraseKey } from "../../../src/core/text/tokens.ts";

const labels = (title, text) =>
  selectKeyphrases(annotateText(title, text)).map(({ label }) => label);

const PAGES = [
  {
    subject: "heat pump",
    title: "Why We Chose A Heat Pump",
    text: "Our boiler failed in March, so we looked at a heat pump. The installer said that heat pumps work best with large radiators. A heat pump moves warmth rather than making it, and it was quieter than we feared.",
    never: ["We", "said", "rather", "feared", "March", "Heat Pump"],
  },
  {
    subject: "Wärmepumpe",
    title: "Unsere Wärmepumpe im ersten Winter",
    text: "Wir haben die Wärmepumpe im Herbst eingebaut. Mit einer Wärmepumpe wird das Haus auch dann warm, wenn es draußen friert. Viele Wärmepumpen sind leiser, als man denkt, und die Heizkörper können oft bleiben.",
    never: ["Unsere", "haben", "eingebaut", "Wärmepumpen", "Viele"],
  },
  {
    subject: "levain",
    title: "Nourrir son levain",
    text: "Le levain est une culture de farine et d'eau. Pour que le levain reste actif, il faut aussi le nourrir tous les jours. Un levain bien nourri double de volume, et le pain lève mieux avec ce levain.",
    never: ["aussi", "pour", "tous", "avec", "d"],
  },
  {
    subject: "气候变化",
    title: "气候变化与农业",
    text: "我们今天讨论气候变化。气候变化正在影响农业，因为干旱越来越多。科学家认为气候变化会让海平面上升，所以我们需要减少排放。",
    never: ["我们", "今天", "因为", "我们今天讨论气候变化"],
  },
  {
    subject: "新幹線",
    title: "新幹線の旅",
    text: "東京から京都まで新幹線に乗りました。新幹線はとても速くて静かです。駅で弁当を買ってから、新幹線の窓で富士山を見ました。",
    never: ["から", "とても", "ました"],
  },
];

test.each(PAGES)(
  "a first page about $subject gives that topic",
  ({ subject, title, text, never }) => {
    const found = labels(title, text);
    expect(found.slice(0, 2)).toContain(subject);
    expect(found.filter((label) => never.includes(label))).toEqual([]);
  },
);

test.each(PAGES)(
  "every label on the page about $subject leads back to its key",
  ({ title, text }) => {
    for (const { key, label } of selectKeyphrases(annotateText(title, text)))
      expect(expandStemVariants(computePhraseKey(label))).toContain(key);
  },
);

test("a page in two languages keeps out the function words of both", () => {
  const [english, german] = PAGES;
  const found = labels(
    english.title,
    `${english.text} ${english.text} ${english.text}\n\n${german.text}`,
  );
  expect(found.join(" ")).not.toMatch(/\b(die|wir|und|einer|wenn|auch|the)\b/i);
});

test("a foreign stop word is an ordinary word in English", () => {
  expect(
    labels("The war", "The war began in the north. It was a long war, and the war was lost."),
  ).toContain("war");
});

test("ids, hashes and the boilerplate of pages are searchable, but never topics", () => {
  const junk = [
    "9fceb02d0ae598e95dc970b74767f19372d61af8",
    "a1b2c3",
    "x7k2p9q",
    "20260314",
    "newsletter",
    "subscribe",
  ];
  const reading = annotateText(
    junk.join(" "),
    `The otter is in ${junk.join(" and the ")}. We use cookies. `.repeat(5),
  );
  expect(selectKeyphrases(reading).map(({ label }) => label)).toEqual(["otter"]);
  const terms = [...countTerms("", reading.source).uses.keys()];
  expect(terms).toEqual(expect.arrayContaining(junk.map(stemWord)));
});

test("cookies are a topic where they are baked", () => {
  const text =
    "These cookies need cold butter. Bake the cookies for ten minutes, and let the cookies cool.";
  expect(labels("Oat cookies", text)).toContain("cookies");
});

test("a page with no words has no phrases", () => {
  expect(labels("", "… 42 …")).toEqual([]);
});
