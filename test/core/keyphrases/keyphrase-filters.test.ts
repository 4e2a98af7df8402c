// Kinds of phrase that stand out on a page, yet are not what anyone reads about.

import { expect, test } from "vitest";
import { selectKeyphrases } from "../../../src/core/keyphrases/extract-keyphrases.ts";
import { annotateText } from "../../../src/core/text/annotate.ts";
import { WEIGHTED_PHRASES_PER_PAGE } from "../../../src/core/text/max-doc-freq.ts";

const PAGES = [
  {
    healthError: "a general word",
    subject: "kiln",
    filler: "optimization",
    title: "Optimization for your kiln",
    text: "The optimization of a kiln takes days. We began the optimization with a cold kiln. After the optimization, the kiln was even.",
  },
  {
    healthError: "a phrase that only praises",
    subject: "mortgage",
    filler: "right mortgage",
    title: "Finding the right mortgage",
    text: "The right mortgage is hard to find. A mortgage lasts for decades, so the right mortgage is worth a search.",
  },
  {
    healthError: "an adjective cut from a name",
    subject: "Eurasian lynx",
    filler: "Eurasian",
    title: "The Eurasian lynx",
    text: "We tracked the Eurasian lynx in the snow. A Eurasian lynx is shy, and the Eurasian lynx is rare.",
  },
  {
    healthError: "half of a name",
    subject: "Ada Lovelace",
    filler: "Ada",
    title: "Ada Lovelace",
    text: "The notes of Ada Lovelace are famous. In them Ada Lovelace saw far, and so Ada Lovelace is remembered.",
  },
  {
    healthError: "a headline's word that the text never takes up",
    subject: "glacier",
    filler: "swansong",
    title: "A swansong for the glacier",
    text: "The glacier is thin now. We walked to the glacier at dawn, and the glacier was grey.",
  },
  {
    healthError: "someone who is only quoted",
    subject: "beavers",
    filler: "Okonedo",
    title: "Beavers are back",
    text: "The beavers are thriving, Okonedo said. There are beavers on the river, Okonedo said. We need the beavers, Okonedo added.",
  },
  {
    healthError: "a general German noun in the plural",
    subject: "Imkerei",
    filler: "Veranstaltungen",
    title: "Veranstaltungen zur Imkerei",
    text: "Wir laden zu den Veranstaltungen ein, weil die Imkerei uns wichtig ist. Bei den Veranstaltungen wird die Imkerei erklärt, und die Imkerei ist nicht schwer.",
  },
  {
    healthError: "a Japanese noun that is used as a verb",
    subject: "盆栽",
    filler: "展示",
    title: "盆栽を展示します",
    text: "庭で盆栽を展示しました。この盆栽は古いので、秋にも展示する予定です。盆栽が展示されるのは初めてです。",
  },
  {
    healthError: "a Chinese verb",
    subject: "熊猫",
    filler: "观察",
    title: "观察熊猫",
    text: "我们观察了山里的熊猫。这里的熊猫很安静，你可以观察到它们。他也观察过那个熊猫，熊猫是很可爱的。",
  },
  {
    healthError: "a Chinese verb with its object",
    subject: "Linux",
    filler: "支持 Linux",
    title: "相机支持 Linux",
    text: "这个相机支持 Linux，那个也是。Linux 是很好的，我们的 Linux 很快。新的相机，支持 Linux。",
  },
  {
    healthError: "a Chinese verb joined to a Latin name",
    subject: "Git",
    filler: "用 Git",
    title: "用 Git 写书",
    text: "我们用 Git 写书，因为 Git 是很好的。你也可以用 Git，他们都用 Git。",
  },
];

test.each(PAGES)("$fault gets little or no vote", ({ subject, filler, title, text }) => {
  const weightedPhrases = selectKeyphrases(annotateText(title, text)).slice(
    0,
    WEIGHTED_PHRASES_PER_PAGE,
  );
  const addWeight = (wanted) => weightedPhrases.find(({ label }) => label === wanted)?.weight ?? 0;
  expect(addWeight(subject)).toBeGreaterThan(addWeight(filler) * 4);
});
