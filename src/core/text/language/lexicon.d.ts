declare module "wink-lexicon/src/lexicon.js" {
  /** Penn Treebank tags by word, the likeliest first. */
  const tagsByWord: Record<string, string[] | undefined>;
  export default tagsByWord;
}
