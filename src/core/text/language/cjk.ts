// Tells nouns in Chinese and Japanese, with no dictionary, by the characters around them.

import type { Language } from "./language.ts";

/** What stands on either side of one use of a word. */
interface TokenContext {
  before: string;
  after: string;
}

/** する makes a verb of a noun, and な or 的 an adjective. */
const JAPANESE_PREDICATE = /^(す[るれべ]|し[たてまな、よ]|さ[れせ]|でき|な(?![どらのい])|的)/;
const MAX_PREDICATE_RATIO = 1 / 3;

const BEFORE_CHINESE_VERB =
  /([不没沒要会會能来來去地我你他她们們被很都就也再才想先]|可以|已经|如何|自己)$/;
const AFTER_CHINESE_VERB = /^([了着过過到得出成]|一[下个些]|起来|这|這)/;
const BEFORE_CHINESE_NOUN = /[的个個种種些款本家位在对對于於把从從和与與《]$/;
const AFTER_CHINESE_NOUN = /^[是中里裡上和与與等》]/;

export function isChineseOrJapanese({ code }: Language): boolean {
  return code === "zho" || code === "jpn";
}

export function isJapaneseNoun(settings: TokenContext[]): boolean {
  const predicates = settings.filter(({ after }) => JAPANESE_PREDICATE.test(after));
  return predicates.length <= settings.length * MAX_PREDICATE_RATIO;
}

export function isChineseNoun(settings: TokenContext[]): boolean {
  const cued = (left: RegExp, right: RegExp): number =>
    settings.filter(({ before, after }) => left.test(before) || right.test(after)).length;
  return (
    cued(BEFORE_CHINESE_VERB, AFTER_CHINESE_VERB) <= cued(BEFORE_CHINESE_NOUN, AFTER_CHINESE_NOUN)
  );
}

/** The segmenter joins particles, pronouns and counters to their neighbors: 中的, 这篇, 第三. */
export function hasFunctionCharacter(word: string): boolean {
  return /^[我你他她这這那哪每各第].?$|^本[书書文篇章期]$|^一[个個些种種下点點次篇]|.[的了着们們在是]$/.test(
    word,
  );
}
