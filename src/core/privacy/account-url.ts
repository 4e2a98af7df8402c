// What a URL suggests about a page. It is one sign among several.

import { compileWordPattern } from "../text/any-of.ts";

const PRIVATE_HOST =
  compileWordPattern(`mail webmail owa inbox chat app my mijn mein myaccount accounts? secure portal
  patients? clients? vault admin intranet banking ebanking netbank ib lk online hr
  pacjent paciente console selfcare selfservice residents? tenants? members? crm`);
const PRIVATE_SEGMENT =
  compileWordPattern(`my my-?account accounts? inbox mail mailbox webmail messages conv conversations?
  dms? chats? dashboard settings billing orders? order-history invoices? statements? portal portfolio patient
  vault 2fa admin wp-admin agent cart konto mein-konto mon-compte espace-client cliente mi-cuenta minha-conta
  app customer tickets purchase-history meddelanden nachrichten mensajes berichten bills? claims? requests
  manage tenant portail online-?banking mypage [\\da-f]{8}(-[\\da-f]{4}){3}-[\\da-f]{12}`);
const PUBLIC_HOST = compileWordPattern("docs? help support blog news developers? lists");
const PUBLIC_SEGMENT = compileWordPattern(
  "wiki docs? help support blog news tags? topics? pipermail",
);

function splitUrl({ hostname, pathname, hash }: URL): [host: string, segments: string[]] {
  const [first = "", ...rest] = hostname.split(".");
  const segments = `${pathname}/${hash.slice(1)}`.toLowerCase().split("/").filter(Boolean);
  return [rest.length > 1 ? first : "", segments.slice(0, 3)];
}

export function isPublicContentUrl(url: URL): boolean {
  const [host, [section = ""]] = splitUrl(url);
  return PUBLIC_HOST.test(host) || PUBLIC_SEGMENT.test(section);
}

export function isAccountUrl(url: URL): boolean {
  const [host, segments] = splitUrl(url);
  const isSuggestive =
    PRIVATE_HOST.test(host) || segments.some((segment) => PRIVATE_SEGMENT.test(segment));
  return isSuggestive && !isPublicContentUrl(url);
}
