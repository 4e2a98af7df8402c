// Pages that ask for a card or a one-time code.

import { getRangeText, type SnapshotElement } from "../document/dom-snapshot.ts";
import { createLabelMatcher, FOR_SALE_LABELS } from "../privacy/labels.ts";
import { ASIDE, FOOTER, FORM, HEADER, isWithin, NAV } from "./block-tree/landmarks.ts";
import { type ExtractionContext, sumBlockSizes } from "./main-text/select-blocks.ts";
import { getHeadlines } from "./title.ts";

const matchCategories = createLabelMatcher({
  forSale: FOR_SALE_LABELS,
  checkout: `continue to payment, continue to shipping, weiter zur zahlung, checkout, check out,
    secure checkout, payment, payment details, payment information, pay now, place order,
    review order, complete purchase, shipping address, billing address, delivery address, kasse,
    zahlung, bezahlen, lieferadresse, paiement, adresse de livraison, pago, finalizar compra,
    pagamento, afrekenen, płatność, оплата, оформление заказа, お支払い, レジ, 结算, 收银台, 支付,
    결제`,
  code: `verification code, resend code, enter code, enter the code, security code, one time code,
    one time password, two factor authentication, two step verification, step verification,
    verify identity, verify it s you, authentication code, bestätigungscode, sicherheitscode,
    code de vérification, código de verificación, codice di verifica, código de verificação,
    verificatiecode, код подтверждения, 確認コード, 認証コード, 验证码, 인증번호`,
});

const CARD_FIELD =
  /\bcc-(number|csc|exp)|card.?(num|no\b|holder)|cc.?num|\bcv[vc]2?\b|kartennummer|numéro de carte|número de tarjeta|カード番号|卡号|(card|payment) input frame/i;
const CODE_FIELD = /one-time-code|\b(otp|totp|2fa|mfa)|verification.?code/i;
const POSTAL_ADDRESS_FIELD = /street-address|address-line|postal-code/;
const CHECKOUT_PATH = /\/(checkouts?|kasse|paiement|payment|pay)(\/|\.\w+$|$)/i;
const TYPED_INPUT_TYPE = /^(text|tel|number|password|email|radio|)$/;
/** With more text of its own, a page is one to read that also has a form, as for a donation. */
const MAX_PROSE_LENGTH = 1200;

export function detectSensitiveForm(
  page: ExtractionContext,
  title: string,
): "payment" | "one-time-code" | undefined {
  const { tree, main, metadata } = page;
  const prose = main.filter(({ proseSize, part }) => proseSize > 0 && !(part.landmarks & FORM));
  const fields = tree.outline.boxes.filter(
    (box) =>
      (box.tag === "iframe" ||
        (box.tag === "input" && TYPED_INPUT_TYPE.test(box.attributes.type ?? ""))) &&
      !isWithin(box, NAV | HEADER | FOOTER | ASIDE),
  );
  if (fields.length === 0) return undefined;
  const has = (pattern: RegExp): boolean => fields.some((box) => pattern.test(describeField(box)));
  const isNamed = (meaning: "checkout" | "code"): boolean =>
    matchCategories(getHeadlines(page, title)).has(meaning);
  if (sumBlockSizes(prose) >= MAX_PROSE_LENGTH)
    return has(CARD_FIELD) && isNamed("checkout") ? "payment" : undefined;

  const buttons = tree.outline.boxes
    .filter(({ tag }) => tag === "button" || tag === "a")
    .slice(0, 50);
  const labels = matchCategories(buttons.map((box) => getRangeText(tree.outline, box)));
  const isCheckout =
    isNamed("checkout") ||
    CHECKOUT_PATH.test(metadata.url.pathname) ||
    (labels.has("checkout") && !labels.has("forSale") && has(POSTAL_ADDRESS_FIELD));
  if (has(CARD_FIELD) || (isCheckout && fields.length > 1)) return "payment";
  const digitBoxes = fields.filter(({ attributes }) => attributes.maxlength === "1");
  const asksCode =
    has(CODE_FIELD) || isNamed("code") || labels.has("code") || digitBoxes.length > 3;
  return asksCode ? "one-time-code" : undefined;
}

function describeField({
  names,
  attributes: { autocomplete, name, placeholder, title },
}: SnapshotElement): string {
  return `${names} ${autocomplete} ${name} ${placeholder} ${title}`.replaceAll("_", "-");
}
