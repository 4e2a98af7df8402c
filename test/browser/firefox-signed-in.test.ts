import { testSignedInPages } from "./signed-in-suite.ts";

testSignedInPages("firefox");
