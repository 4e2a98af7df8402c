import { testExplorer } from "./explorer-suite.ts";

testExplorer("firefox");
