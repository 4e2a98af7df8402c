// Themes are numbered from the best word's, so hiding that word would recolor every cluster.

interface Themed {
  key: string;
  theme: number | undefined;
}

/** With fewer of its words left than this, it is another cloud. */
const MIN_RETAINED_RATIO = 0.8;

/** Gives each theme the number that most of its words had before. */
export function stabilizeColors<Word extends Themed>(
  words: Word[],
  before: readonly Themed[],
): Word[] {
  const formerThemes = new Map(before.map(({ key, theme }) => [key, theme]));
  const retained = words.filter(({ key }) => formerThemes.has(key));
  if (retained.length < (before.length - 1) * MIN_RETAINED_RATIO) return words;
  const moves = retained.map(({ key, theme }) => ({ now: theme, former: formerThemes.get(key) }));
  const support = ({ now, former }: (typeof moves)[number]): number =>
    moves.filter((move) => move.now === now && move.former === former).length;
  const commonestFirst = moves.toSorted((a, b) => support(b) - support(a));

  const numbers = new Map<number, number>();
  const claim = (theme: number | undefined, number: number | undefined): void => {
    if (theme === undefined || number === undefined || numbers.has(theme)) return;
    if (![...numbers.values()].includes(number)) numbers.set(theme, number);
  };
  for (const { now, former } of commonestFirst) claim(now, former);
  // A new theme takes the first number that is free.
  for (const { theme } of words) for (const number of words.keys()) claim(theme, number);
  return words.map((word) =>
    word.theme === undefined ? word : { ...word, theme: numbers.get(word.theme) },
  );
}
