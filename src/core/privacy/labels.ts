// Finds known labels among a page's short texts. A label counts only as a whole, so prose never matches.

const MAX_LABEL_LENGTH = 60;
const SEPARATOR = /\s[|–—·•»/-]\s|[:：｜]/;
const POSSESSIVE =
  /^(my|your|meine?|ihre?|deine?|mon|ma|mes|votre|vos|mis?|tus?|(il|i|le) (mio|miei|mie)|m(eu|inha)s?|mijn|moje|мо[ийя]) |^我的/;

/** "Inbox (12)" and "Your inbox:" are both "inbox". */
function normalizeLabel(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s!-@[-`{-\u00bf\u2000-\u2bff\u3000-\u3002\ud800-\udfff\uff01-\uff20]+/g, " ")
    .trim()
    .replace(POSSESSIVE, "");
}

/** Takes lists with commas. The finder gives the distinct labels that it found, by what they mean. */
export function createLabelMatcher<Meaning extends string>(
  vocabulary: Record<Meaning, string>,
): (texts: readonly string[]) => Map<Meaning, Set<string>> {
  const meanings = new Map(
    Object.entries<string>(vocabulary).flatMap(([meaning, labels]) =>
      labels.split(/,\s+/).map((label): [string, Meaning] => [label, meaning as Meaning]),
    ),
  );
  return (texts) => {
    const found = new Map<Meaning, Set<string>>();
    for (const text of texts) {
      for (const part of text.length < MAX_LABEL_LENGTH * 3 ? text.split(SEPARATOR) : []) {
        const label = part.trim().length < MAX_LABEL_LENGTH ? normalizeLabel(part) : "";
        const meaning = meanings.get(label);
        if (meaning) found.set(meaning, (found.get(meaning) ?? new Set()).add(label));
      }
    }
    return found;
  };
}

export const FOR_SALE_LABELS = `add to cart, add to basket, add to bag, buy now, in den warenkorb,
  ajouter au panier, añadir al carrito, aggiungi al carrello, カートに入れる, 加入购物车`;
