// The figures, as the corpus defines them.

import { type Figures, mean } from "../table.ts";
import { computeScoringKey, type History, type LabeledText } from "./records.ts";

/** Both give spellings, best first. */
export interface Method {
  phrases(text: LabeledText): string[];
  cloud(history: LabeledText[]): string[] | Promise<string[]>;
}

const takeDistinctKeys = (phrases: string[], count: number, lang?: string): string[] =>
  [...new Set(phrases.map((phrase) => computeScoringKey(phrase, lang)))].slice(0, count);

export function computePhraseF1BySet(method: Method, texts: LabeledText[]): Figures {
  const f1Of = (text: LabeledText): number => {
    const gold = takeDistinctKeys(text.keyphrases, Infinity, text.lang);
    const hits = takeDistinctKeys(method.phrases(text), 10, text.lang).filter((key) =>
      gold.includes(key),
    );
    return (2 * hits.length) / (10 + gold.length);
  };
  const sets = [...new Set(texts.map(({ set }) => set))].sort();
  return Object.fromEntries(
    sets.map((name) => [name, mean(texts.filter(({ set }) => set === name).map(f1Of))]),
  );
}

export async function scoreMethod(
  method: Method,
  texts: LabeledText[],
  histories: History[],
): Promise<Figures> {
  const byId = new Map(texts.map((text) => [text.id, text]));
  const clouds: (History & { keys: string[] })[] = [];
  for (const history of histories) {
    const pages = history.pages.flatMap((id) => byId.get(id) ?? []);
    clouds.push({ ...history, keys: takeDistinctKeys(await method.cloud(pages), 50) });
  }
  const ofSize = (wanted: number): typeof clouds => clouds.filter(({ size }) => size === wanted);
  const precision = (size: number): number =>
    mean(
      ofSize(size).map(
        ({ keys, labels }) => keys.filter((key) => labels.includes(key)).length / 50,
      ),
    );
  const english = texts.filter(({ lang }) => lang === "en");
  return {
    phraseF1: mean(Object.values(computePhraseF1BySet(method, english))),
    cloud20: precision(20),
    cloud200: precision(200),
    interestTop5: mean(
      ofSize(200).map(({ keys, interest }) => Number(keys.slice(0, 5).includes(interest))),
    ),
  };
}
