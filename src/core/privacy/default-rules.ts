// Screens that are private for everyone. The page's own signs catch those of other hosts.

import type { Rule } from "./rules.ts";

const PATTERNS = {
  Mail: `mail.google.com outlook.live.com outlook.office.com outlook.office365.com mail.yahoo.com
    mail.proton.me app.fastmail.com icloud.com webmail.*`,
  Chat: `web.whatsapp.com web.telegram.org messenger.com app.slack.com teams.microsoft.com
    discord.com/channels/* facebook.com/messages/* instagram.com/direct/* linkedin.com/messaging/*
    x.com/messages/* chatgpt.com/c/* claude.ai/chat/* gemini.google.com/app/*`,
  Documents: "docs.google.com drive.google.com calendar.google.com *.sharepoint.com/personal/*",
  Money: `paypal.com/myaccount/* secure.chase.com secure.bankofamerica.com
    connect.secure.wellsfargo.com onlinebanking.*`,
  Health: "mychart.* */mychart/*",
  Passwords: `vault.bitwarden.com *.1password.com/app/* lastpass.com/vault/* passwords.google.com
    pass.proton.me`,
  Accounts: `accounts.google.com myaccount.google.com myactivity.google.com
    login.microsoftonline.com account.microsoft.com account.apple.com`,
};

interface DefaultRule extends Rule {
  subject: string;
}

export const DEFAULT_RULES: DefaultRule[] = Object.entries(PATTERNS).flatMap(
  ([subject, patterns]) =>
    patterns.split(/\s+/).map(
      (pattern): DefaultRule => ({
        kind: pattern.includes("*") ? "wildcard" : "site",
        pattern,
        subject,
      }),
    ),
);
