import { ensureBrowser } from "../../tools/browser/find.ts";

export async function setup() {
  await ensureBrowser("chromium");
  await ensureBrowser("firefox");
}
