import { describe } from "vitest";
import { testCrawlerPoliteness } from "./crawler-politeness.ts";
import { testLongImport } from "./long-import.ts";
import { testOldHistory } from "./old-history.ts";

describe("old history", () => testOldHistory("chromium"));
describe("a long import", () => testLongImport("chromium"));
describe("manners", () => testCrawlerPoliteness("chromium"));
