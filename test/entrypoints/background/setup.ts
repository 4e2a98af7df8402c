// Gives every unit test the fake browser in place of the extension APIs.

import { vi } from "vitest";

vi.mock("webextension-polyfill", async () => ({
  default: (await import("./fake-browser.ts")).fakeBrowser,
}));
vi.mock("../../../src/platform/browser/family.ts", async () => {
  const { state } = await import("./fake-browser.ts");
  return {
    get IS_FIREFOX() {
      return state.isFirefox;
    },
  };
});
vi.stubGlobal("scheduler", { postTask: async () => undefined });
