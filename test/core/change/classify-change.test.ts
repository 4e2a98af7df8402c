import { expect, test } from "vitest";
import weights from "../../../src/core/change/change.weights.json" with { type: "json" };
import { classifyChange } from "../../../src/core/change/classify-change.ts";
import { computeSimilarities, FEATURE_GROUPS } from "../../../src/core/change/features.ts";
import { decideUpdate } from "../../../src/core/change/update-policy.ts";
import { createCapture } from "../../../tools/bench/fill-store.ts";
import { createFingerprint, prose } from "../../storage/history.ts";

function createRevision(stems, rest = {}) {
  const text = [...stems].map((stem) => prose(`x${stem}`, 4)).join("\n\n");
  return {
    ...createCapture({ url: "", title: "", text }),
    fingerprint: createFingerprint(text),
    ...rest,
  };
}

const createState = (saved, rest = {}) => ({ saved, isSameVisit: false, ...rest });

test("the weights are those of the features that ship", () => {
  expect(Object.keys(weights.features)).toEqual(Object.values(FEATURE_GROUPS).flat());
});

test.each(["article", "listing"])("an unchanged %s is the same", (kind) => {
  expect(classifyChange(createRevision("abcd", { kind }), createRevision("abcd", { kind }))).toBe(
    "same",
  );
});

test("looks count only where both versions were drawn", () => {
  const drawn = createRevision("abcd");
  drawn.fingerprint.sections[0].look = [0, 100, 50, 1, 2];
  expect(computeSimilarities(drawn, drawn)).toMatchObject({ layout: 1, colours: 1 });
  expect(computeSimilarities(drawn, createRevision("abcd"))).toMatchObject({
    layout: undefined,
    colours: undefined,
  });
});

test("a narrow margin keeps both texts, and only a second verdict ignores the page", () => {
  const [first, second, third] = ["abcdefghij", "klmnopabcd", "qrstuvklmn"].map((one) =>
    createRevision(one),
  );
  expect(classifyChange(first, second)).toBe("doubtful");
  expect(decideUpdate(second, createState(first))).toMatchObject({
    action: "save",
    keepsOldText: true,
    isDoubted: true,
  });
  expect(decideUpdate(third, createState(second, { isDoubted: true })).action).toBe("ignore");
});

test("a document that was rewritten once, and then stays, is cleared of doubt", () => {
  const decision = decideUpdate(
    createRevision("klmnopabcdz"),
    createState(createRevision("klmnopabcd"), {
      isDoubted: true,
      early: createRevision("abcdefghij"),
    }),
  );
  expect(decision).toMatchObject({ action: "save", isDoubted: false });
});
