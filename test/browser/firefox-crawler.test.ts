import { describe } from "vitest";
import { testCrawlerPoliteness } from "./crawler-politeness.ts";
import { testLongImport } from "./long-import.ts";
import { testOldHistory } from "./old-history.ts";

describe("old history", () => testOldHistory("firefox"));
describe("a long import", () => testLongImport("firefox"));
describe("manners", () => testCrawlerPoliteness("firefox"));
