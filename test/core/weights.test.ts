import { expect, test } from "vitest";
import changeWeights from "../../src/core/change/change.weights.json" with { type: "json" };
import { FEATURE_GROUPS } from "../../src/core/change/features.ts";
import { LINK_FEATURES } from "../../src/core/links/features.ts";
import linkWeights from "../../src/core/links/links.weights.json" with { type: "json" };

// `computeMargin` treats an unknown name as neutral, so a renamed feature would be disabled silently.
test.each([
  ["change", changeWeights, Object.values(FEATURE_GROUPS).flat()],
  ["link", linkWeights, LINK_FEATURES],
])("the %s weights name exactly the features that the code computes", (_, weights, names) => {
  expect(Object.keys(weights.features).toSorted()).toEqual(names.toSorted());
});
