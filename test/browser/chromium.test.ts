import { runSmokeTest } from "./smoke.ts";

runSmokeTest("chromium");
