// What a block's text looks like, in any script.

export interface TextMeasures {
  /** Length in Latin letters' worth, since a Chinese character says as much as three. */
  size: number;
  /** These are counted in the sample only. */
  sampled: number;
  digits: number;
  spaces: number;
  endsSentence: boolean;
}

const SAMPLE_LENGTH = 160;
const CJK_CHARACTER_WEIGHT = 3;
const SENTENCE_END = /[.!?。！？।؟]["'”’“»)」]?$/;

export function measureText(text: string): TextMeasures {
  const sampled = Math.min(text.length, SAMPLE_LENGTH);
  let dense = 0;
  let digits = 0;
  let spaces = 0;
  for (let index = 0; index < sampled; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x39 && code < 0x3000) continue;
    if (code === 0x20) spaces++;
    else if (code >= 0x30 && code <= 0x39) digits++;
    else if (code > 0x3040 && code < 0xd7a4) dense++;
  }
  const size = Math.round(text.length * (1 + (dense / sampled) * (CJK_CHARACTER_WEIGHT - 1)));
  // Two dense characters make about one word, so that such text does not look like one long token.
  spaces += dense >> 1;
  const endsSentence = SENTENCE_END.test(text.slice(-2));
  return { size, sampled: sampled + dense * 2, digits, spaces, endsSentence };
}
