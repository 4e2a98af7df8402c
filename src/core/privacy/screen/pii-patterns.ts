// Lines that are about one person, or addressed to them.

import { compileAlternation } from "../../text/any-of.ts";

const GREETING = compileAlternation(
  "^(welcome back|(signed|logged) in as|last (log|sign).?(in|on)|angemeldet als|letzte anmeldung|zalogowano)",
  "· [\\w.+-]+@[\\w.-]+$",
  "^(dernière connexion|último acceso|utente:|ようこそ)|您好|さん$|님$",
  "^(hoş geldiniz|مرحبا|أهلا|здравствуйте|добро пожаловать|bienvenid[oa],|bem-vind[oa],|witaj|welkom,|välkommen,)",
  "^(hello|hi|hey|welcome|good (morning|afternoon|evening)|hallo|guten tag|willkommen|bonjour|hola|ciao|olá|hej),? [^\\s,]+( [^\\s,]+)?$",
);

const AFFAIRS = "account|payment|claim|order|application|refund|appointment|prescription";
const STATES =
  "is (past due|overdue|under review|ready|confirmed|scheduled)|has (been|shipped)|was";

/** Each is a kind of detail that only its owner is shown. */
const PII_PATTERNS = [
  /[*•●xX]{2,}[ -]?\d{2,4}\b|\b(ending|endend|terminant|terminada|sonu) (\S+ )?\d{4}\b|\w\*{3,}@/,
  /\b[A-Z]{2}\d\d( ?[\dA-Z]{4}){3,}/,
  /[•●]{4}/,
  /\b[\w.+-]{1,40}@[\w-]{2,40}\.\w.{0,60}\d{3}[ -]?\d{3}/,
  /\b(dob|date of birth|geburtsdatum|geb\.|née? le|fecha de nacimiento|nat[oa] il)\b.{0,4}\d/i,
  /\b(mrn|ssn|nhs|cpf|dni|nif|bsn|pesel|codice fiscale|personnummer|steuer-?id|passport|pin)\b.{0,12}\d\d/i,
  /\b(account|customer|member|policy|employee|student|patient|order|booking|claim|case) (number|no\b|id\b|reference|#).{0,8}\d/i,
  /\b(kunden|vertrags|bestell|konto|versicherten)(nummer|nr).{0,8}\d|n° (de )?(client|compte|commande)/i,
  /^(to|an|à|para|assignee|assigned to): (me|mich|moi|mí|you)\b|\bassignee: me\b|\bto me$|^you said:/im,
  /\b(visible only to you|only you( can see| ·|$)|internal note|do not share|nur für sie sichtbar)/i,
  /\b(claim|policy|ticket|case|invoice|order) #?[A-Z]{1,4}-?\d{5,}|^#\d{6,}$/i,
  /(n° d['e]|kimlik no|رقم (ال)?حساب|número de (cliente|cuenta|póliza)|номер (счёта|счета|договора)|会員番号).{0,12}\d{3}/i,
  new RegExp(`\\byour (${AFFAIRS}) (${STATES})\\b`, "i"),
  /^[a-z\d]{4,6}-(?=[a-z]{0,5}\d)[a-z\d]{4,6}$/,
];

const USER_MENU = compileAlternation(
  "\\b(user|account|profile) (menu|options|settings|navigation)",
  "^(open|view|your|my) (profile|account)\\b.|^(view|your) profile$|^profile[ :,]+\\S+ \\S+$",
  "^[^@]{2,40}[ ,(][\\w.+-]+@[\\w.-]+\\)?$",
);

const CURRENCY = "[$€£¥₹₽₩]|\\b(zł|kr|CHF|EUR|USD|Kč)";
const SIGNED_AMOUNT = new RegExp(
  `^[+−–-] ?((${CURRENCY}) ?\\d[\\d., ]*|\\d[\\d.,\\s]* ?(${CURRENCY}|zł|Kč)|\\d[\\d, ]*\\.\\d\\d)$`,
);

export const isGreeting = (line: string): boolean => line.length < 80 && GREETING.test(line.trim());

export const isUserMenuLabel = (control: string): boolean =>
  control.length < 100 && USER_MENU.test(control);

export function countPiiTypes(lines: readonly string[]): number {
  return PII_PATTERNS.filter((detail) => lines.some((line) => detail.test(line))).length;
}

/** Money going in and out, as opposed to prices. */
export function isLedger(lines: readonly string[]): boolean {
  return lines.filter((line) => SIGNED_AMOUNT.test(line)).length > 1;
}
