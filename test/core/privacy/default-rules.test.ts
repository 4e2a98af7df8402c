import { expect, test } from "vitest";
import { checkCapturePolicy, DEFAULT_POLICY } from "../../../src/core/privacy/capture-policy.ts";
import { DEFAULT_RULES } from "../../../src/core/privacy/default-rules.ts";

const DEEP_URLS = `mail.google.com/mail/u/0/#inbox/FMfcgz outlook.live.com/mail/0/inbox/id/AQM
  outlook.office.com/mail/sentitems outlook.office365.com/owa/?path=/mail
  us.mail.yahoo.com/d/folders/1/messages/2 mail.proton.me/u/0/inbox/abc app.fastmail.com/mail/Inbox/T1
  www.icloud.com/notes/0a1 webmail.host.example:2096/cpsess1/roundcube/?_task=mail web.whatsapp.com/
  web.telegram.org/k/#-100 www.messenger.com/t/100 app.slack.com/client/T1/C2 teams.microsoft.com/v2/?x=1
  discord.com/channels/@me/1 www.facebook.com/messages/t/1 www.instagram.com/direct/t/1/
  www.linkedin.com/messaging/thread/2-a/ x.com/messages/1-2 chatgpt.com/c/67ab claude.ai/chat/67ab
  gemini.google.com/app/67ab docs.google.com/document/d/1a/edit drive.google.com/drive/u/0/my-drive
  calendar.google.com/calendar/u/0/r/week acme-my.sharepoint.com/personal/sam/Documents/a.docx
  www.paypal.com/myaccount/activities/details/1 secure.chase.com/web/auth/dashboard#/dashboard/overview
  secure.bankofamerica.com/myaccounts/details/deposit connect.secure.wellsfargo.com/accounts/start
  onlinebanking.bank.example/digital/accounts mychart.clinic.example/app/test-results
  health.example/MyChart/Visits/visitdetails?csn=1 vault.bitwarden.com/#/vault?itemId=1
  my.1password.com/app#/everything/AllItems lastpass.com/vault/ passwords.google.com/checkup/results
  pass.proton.me/u/0/share/a accounts.google.com/v3/signin/identifier myaccount.google.com/u/1/security
  myactivity.google.com/product/search login.microsoftonline.com/common/oauth2/v2.0/authorize
  account.microsoft.com/billing/orders account.apple.com/account/manage`.split(/\s+/);

test("each default rule covers a deep URL of its own", () => {
  expect(
    DEEP_URLS.map((url) => checkCapturePolicy(`https://${url}`, DEFAULT_POLICY)?.pattern),
  ).toEqual(DEFAULT_RULES.map(({ pattern }) => pattern));
});

test.each([
  "support.google.com/mail/answer/1",
  "discord.com/blog/a",
  "www.paypal.com/us/legalhub",
  "blog.1password.com/a",
  "www.banking.senate.gov/hearings",
])("%s is public", (url) => {
  expect(checkCapturePolicy(`https://${url}`, DEFAULT_POLICY)).toBeUndefined();
});

test("an ignoring rule outranks trust, which outranks the defaults but never a form", () => {
  const url = "https://docs.google.com/a";
  const trust = { kind: "site", pattern: "docs.google.com", effect: "trust" };
  const policy = { ...DEFAULT_POLICY, rules: [trust] };
  expect(checkCapturePolicy(url, policy, "private")).toBeUndefined();
  expect(checkCapturePolicy(url, policy, "payment")).toEqual({ reason: "payment" });
  const rules = [trust, { kind: "site", pattern: "google.com" }];
  expect(checkCapturePolicy(url, { ...policy, rules })).toMatchObject({ reason: "rule" });
});
