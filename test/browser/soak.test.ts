import { expect, test } from "vitest";
import { runSoakTest } from "../../tools/bench/soak/soak.ts";
import { INDEX_OK_MESSAGE, useBrowser } from "./fixture.ts";
import { numbered, paragraphs } from "./markup.ts";

const user = useBrowser("chromium");

test("no acknowledged page is lost while the worker is stopped and pages are forgotten", async () => {
  const getBody = (page) => `<article>${paragraphs(numbered(`soak${page}n`, 1, 4))}</article>`;
  const findings = await runSoakTest(user.driver, {
    loads: 60,
    stops: 10,
    seed: 3,
    bodyOf: getBody,
  });
  expect(findings).toMatchObject({
    acknowledged: 60,
    stops: 10,
    missing: [],
    surplus: [],
    verdict: INDEX_OK_MESSAGE,
  });
  expect(findings.forgotten).toBeGreaterThan(0);
});
