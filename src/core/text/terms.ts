// What a word is matched by. A term is not always a real word: never show one.

/**
 * Drops case, accents and the joints of "Node.js" or "utf-8". Marks outside the Latin, Greek and
 * Cyrillic range spell the word, and a point between digits spells the number.
 */
export function foldText(spelling: string): string {
  const lower = spelling.toLowerCase();
  if (/^\w*$/.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u064b-\u0652]|[\s\u00ad'’‐-]|(?<!\d)\.|\.(?!\d)/g, "")
    .replace(/[ßæœøłς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", ς: "σ" };

const IRREGULAR = new Map(
  `children:child women:woman men:man mice:mouse feet:foot teeth:tooth geese:goose knives:knife
  wives:wife wolves:wolf loaves:loaf shelves:shelf halves:half calves:calf thieves:thief buses:bus
  gases:gas lenses:lens quizzes:quiz indices:index matrices:matrix vertices:vertex crises:crisis
  analyses:analysis hypotheses:hypothesis criteria:criterion fungi:fungus ads:ad`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const NOT_PLURAL = /(ss|[hnrst]is|^(news|does|lens|aids|https|(econom|phys|polit|mechan)ics))$/;

/** A folded word with its singular and its plural in -s made equal. */
export function stemWord(spelling: string): string {
  const folded = foldText(spelling);
  if (spelling.endsWith("s") && /^[A-Z]{2,}s$/.test(spelling)) return folded.slice(0, -1);
  const word = IRREGULAR.get(folded) ?? folded;
  if (word.length < 4 || !"sye".includes(word.at(-1) as string)) return word;
  const singular = word.endsWith("s") && !NOT_PLURAL.test(word) ? word.slice(0, -1) : word;
  return singular
    .replace(/(?<=.[^aeiou])(y|ie)$/, "i")
    .replace(/(?<=ch|sh|ss|x|..o)e$|(?<=..[^aeiou]u)se$/, "");
}

/**
 * Endings of nouns and adjectives beyond -s. They cannot be dropped everywhere: "Kinder" is a form
 * of "Kind", but "corner" is no form of "corn". An s before them goes too, as "Haus" has lost its own.
 */
const ENDINGS = {
  germanic: /(?<=.{3})s*(ern[ae]?|[ao]rna|(?<=in)nen|e[mnr]?|[ao]r)?$/,
  romance: /(?<=.{3})((?<=eau|eu)x|(?<=[^e]a)(ux|le?)|s?e|s|[aio]|ao)$/,
  slavic:
    /(?<=.{3})(ami|ach|ech|ow|o[mu]|em|ego|ych|[aeiouy]|[аяы]ми|[аяыи]х|[ое][вим]|[ое]го|[аи]я|[ыои]е|[ыи]и|[аеиоуыьюя])$/,
};

export type StemmerGroup = keyof typeof ENDINGS;

export const STEMMER_GROUPS = Object.keys(ENDINGS) as StemmerGroup[];

/** How a page in a language of this family stores a term, or a key of several. */
export function applyLanguageStemmer(key: string, family: StemmerGroup | undefined): string {
  if (!family) return key;
  const stems = key.split(" ").map((term) => term.replace(ENDINGS[family], ""));
  // The mark goes last, so that a search by prefix still works.
  return `${stems.join(" ")}~${family[0]}`;
}

/** Every way in which pages may have stored it: a query does not know their language. */
export function expandStemVariants(key: string): string[] {
  return [key, ...STEMMER_GROUPS.map((family) => applyLanguageStemmer(key, family))];
}

/** Folded text that has the term in any of its forms holds one of these. */
export function getPrefilterSubstrings(term: string): string[] {
  const stems = expandStemVariants(term).flatMap(splitStems);
  const shortest = stems.reduce((best, stem) => (stem.length < best.length ? stem : best));
  const irregular = [...IRREGULAR.keys()].filter((plural) => stemWord(plural) === term);
  return [shortest.replace(/(?<=..)i$/, ""), ...irregular];
}

/** The terms of a stored key, without the family's mark. */
export function splitStems(storedKey: string): string[] {
  return storedKey.replace(/~.$/, "").split(" ");
}

/** The words of a stored key, each as its page stores it. */
export function splitStoredKey(storedKey: string): string[] {
  const [mark = ""] = /~.$/.exec(storedKey) ?? [];
  return splitStems(storedKey).map((stem) => stem + mark);
}
