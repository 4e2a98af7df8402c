// The guard is a pure function: nothing here opens a connection.

import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../../src/core/privacy/capture-policy.ts";
import { createFetchPolicyChecker } from "../../../src/core/privacy/fetch-policy.ts";
import { isTrap } from "../../../src/features/crawler/traps.ts";

const checkUrl = createFetchPolicyChecker(DEFAULT_POLICY);
const each = (list) => list.trim().split(/\s+/);

test.each(
  each(`localhost LOCALHOST. a.localhost router nas.local db.internal fritz.box a.home.arpa 127.0.0.1 127.1 2130706433
  0x7f.1 0177.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1:8080 169.254.1.1 100.64.0.1 224.0.0.1 [::1] [::]
  [fe80::1] [fd00::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::a00:1] 10.0.0.1.nip.io`),
)("%s is local", (host) => {
  expect(checkUrl(`http://${host}/a`)).toBe("local");
});

test.each(
  each(`/logout /users/sign_out /Account/LogOff.aspx /ucp.php?mode=logout /?unsubscribe=1 /list/unsub/77 /posts/7/delete
  /deleteItem.php?id=3 /confirm-email /opt-out /log%6Fut /w/index.php?action=purge /?add-to-cart=5 /newsletter/abmelden
  /déconnexion /wiki/Special:UserLogout`),
)("%s is an action", (path) => {
  expect(checkUrl(`https://a.test${path}`)).toBe("action");
});

test.each(
  each(`https://me:pw@a.test/ https://a.test/a?token=Zx81kq0PwL55ab https://a.test/a;jsessionid=1A2B
  https://a.test/r/0123456789abcdef0123456789abcdef https://a.test/l/aZ3kQ9xW1bN7mC4vT8yU2pR6`),
)("%s carries a token", (url) => {
  expect(checkUrl(url)).toBe("token");
});

test.each(
  each(`https://a.test/ https://172.32.0.1/ https://[2600::1]/ https://local.test/ https://a.test/how-to-delete-a-git-branch
  https://a.test/wiki/Otter?action=view https://a.test/2026/03/14/voters-in-the-north?page=2`),
)("%s may be asked for", (url) => {
  expect([checkUrl(url), isTrap(url)]).toEqual([undefined, false]);
});

test("only the web is asked", () => {
  expect(["file:///a", "javascript:a", "ftp://a.test/"].map(checkUrl)).toEqual(
    Array(3).fill("not-web"),
  );
});
