// The links and buttons of a page, the hidden ones too: "Sign out" is mostly in a closed menu.

import type { PrivacySignals } from "../../core/privacy/screen/schema.ts";

type Controls = Pick<PrivacySignals, "controls" | "leadsOut" | "hasAvatarMenu">;

/** A site's own controls come first and last. */
const [AT_START, AT_END] = [120, 30];
const SIGN_OUT_TARGET = /(log|sign)[_-]?(out|off)(?![a-z])|abmelden|deconnexion/i;
const AVATAR = /avatar|(user|profile|account)[_-]?(menu|button|nav)/i;

export function readControls(page: Document): Controls {
  const all = page.querySelectorAll("a, button, form, [role=button], [role$=item]");
  const found: Controls = { controls: [], leadsOut: false, hasAvatarMenu: false };
  for (let index = 0; index < all.length; index++) {
    if (index === AT_START) index = Math.max(index, all.length - AT_END);
    const element = all[index] as HTMLElement;
    const isForm = element.localName === "form";
    const target = element.getAttribute(isForm ? "action" : "href") ?? "";
    found.leadsOut ||= target.length < 200 && SIGN_OUT_TARGET.test(target);
    found.hasAvatarMenu ||=
      target === "" && AVATAR.test(`${element.className} ${element.dataset.testid}`);
    if (!isForm) found.controls.push(element.getAttribute("aria-label") ?? element.textContent);
  }
  return found;
}
