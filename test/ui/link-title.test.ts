import { expect, test } from "vitest";
import { getLinkTitle } from "../../src/ui/views/read-next/link-title.ts";

test.each([
  ["beaver dams", "", "beaver dams"],
  ["", "A lodge in snow", "A lodge in snow"],
  ["Here be beavers", "", "Here be beavers"],
  ["here", "", "wood.test/dams"],
  ["Read more »", "", "wood.test/dams"],
  ["this article", "", "wood.test/dams"],
])("a link with the text %j and the picture %j is called %j", (text, alt, title) => {
  expect(getLinkTitle({ url: "https://wood.test/dams", text, alt })).toBe(title);
});
