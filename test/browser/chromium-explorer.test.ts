import { testExplorer } from "./explorer-suite.ts";

testExplorer("chromium");
