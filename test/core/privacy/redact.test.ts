import { expect, test } from "vitest";
import { redact } from "../../../src/core/privacy/redact.ts";

/** In pieces, so that no scanner takes this file for a leak. */
const key = (...pieces) => pieces.join("");
const TAIL = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";

test.each([
  "4539 1488 0343 6467",
  "4539-1488-0343-6467",
  "4539148803436467",
  "3782 822463 10005",
  key("AKIA", "IOSFODNN7EXAMPLE"),
  key("ghp_", TAIL),
  key("sk-proj-", TAIL),
  key("AIza", TAIL),
  key("xoxb-", "1234-5678-", TAIL),
  key("eyJhbGciOiJIUzI1NiJ9", ".", "eyJzdWIiOiIxIn0", ".", TAIL),
])("%s is blotted out, and the text keeps its length", (secret) => {
  expect(redact(`I pasted ${secret}, sadly.`)).toBe(
    `I pasted ${secret.replace(/\S/g, "•")}, sadly.`,
  );
});

test.each([
  `api_key = "${TAIL}"`,
  `Authorization: Bearer ${TAIL}`,
  `postgres://sam:${TAIL}@db.test/main`,
  `See https://a.test/reset?token=${TAIL}&x=1`,
  key("-----BEGIN RSA PRIV", `ATE KEY-----\n${TAIL}\n${TAIL}\n-----END`),
  "4539 1488 0343 6467 123",
])("the secret in %s is gone", (text) => {
  expect(redact(text)).not.toMatch(/a1B2|6467/);
});

test.each([
  "Order 4539148803436468 is on its way",
  "ISBN 978-3-16-148410-0, or call +49 30 1234 5678 90",
  "In 2019 2020 2021 2022 it rained",
  "pi is 3.4539148803436467",
  "commit 04de800e92cfd8c87b20137dae7f687f04de800e",
  "sk-learn-compatible-estimators-and-friends",
  "token = getAccessTokenFromHeader(request)",
  "https://a.test/list?page_token=2&code=404",
])("%s stays", (text) => {
  expect(redact(text)).toBe(text);
});
