import { csvParseRows, dsvFormat } from "d3-dsv";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { formatCsvLines } from "../../src/ui/views/export/csv.ts";
import { formatMarkdownLine, toCsvRow } from "../../src/ui/views/export/formats.ts";

const PAGE = { site: "a.test", authors: [], kind: "article", phrases: "", visits: [0] };
const PIECES = [
  ..."[]()<>*_`\\!#&|~\"' \na=",
  "&amp;",
  "<img src=x>",
  "](https://b.test)",
  "https://b.test",
  "**",
  "שלום",
];
const text = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((parts) => `a${parts.join("")}z`);

test("in Markdown a title and an author stay text, and the URL stays itself", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  markdown.linkify.set({ fuzzyLink: false });
  markdown.normalizeLink = (address) => address;
  const property = fc.property(text, text, text, (title, author, path) => {
    const address = new URL(`https://a.test/x?${path}`).href;
    const line = formatMarkdownLine({ ...PAGE, title, address, authors: [author] });
    const [inline, ...others] = markdown.parse(line, {}).filter(({ type }) => type === "inline");
    const [link, ...rest] = inline.children;
    expect(others).toEqual([]);
    expect(decodeURI(link.attrGet("href"))).toBe(decodeURI(address));
    expect(rest.map(({ type, content }) => (type === "text" ? content : type))).toEqual(
      [title, "link_close", ` – a.test, ${author}`].map((part) => part.replace(/\s+/g, " ")),
    );
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

test("in CSV a title keeps its cell, and is no formula", () => {
  const title = '=SUM(A1), "quoted"\nand more';
  const [cells, ...others] = csvParseRows(
    formatCsvLines([toCsvRow({ ...PAGE, title, address: "https://a.test/" })]),
  );
  expect([cells.slice(0, 2), others]).toEqual([[`'${title}`, "https://a.test/"], []]);
});

test.each([",", ";", "\t", "|"])(
  "in CSV no cell is a formula when %j separates cells",
  (separator) => {
    const text = `Otters${separator}=1+1${separator} @x${separator}"-2`;
    const csv = formatCsvLines([[text, text]]);
    expect(
      dsvFormat(separator)
        .parseRows(csv)
        .flat()
        .filter((cell) => /^\s*[=+\-@]/.test(cell)),
    ).toEqual([]);
  },
);
