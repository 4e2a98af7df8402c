import { runSmokeTest } from "./smoke.ts";

runSmokeTest("firefox");
