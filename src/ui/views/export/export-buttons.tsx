import { FileDown } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Query } from "../../../features/search/query.ts";
import { executeQuery } from "../../../features/search/searcher.ts";
import { sortPageIds } from "../../../features/search/top-k.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readPages } from "../../../storage/db/pages.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { formatCount } from "../../common/format.ts";
import { saveFile } from "../../common/save-file.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { createCsvBlob, formatCsvLines } from "./csv.ts";
import { COLUMNS, formatMarkdownLine, toCsvRow } from "./formats.ts";

const BATCH_SIZE = 250;
const NOTICE_MS = 4000;

/** Both take every page of the selection, in the order of the list. */
export function ExportButtons({ query }: { query: Query }): VNode {
  const [state, setState] = useState<number | string>("");
  useEffect(() => {
    const timer = typeof state === "string" ? setTimeout(() => setState(""), NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  /** Returns the text in parts, and the number of pages. */
  async function write(getText: (pages: Page[]) => string): Promise<[Blob[], number]> {
    setState(0);
    const ids = await runReadTransaction(async (tx) =>
      sortPageIds(tx, query, (await executeQuery(tx, query, Infinity)).pages),
    );
    // One blob of all the text would take a long task to encode.
    const parts: Blob[] = [];
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      const pages = await runReadTransaction((tx) =>
        readPages(tx, ids.slice(start, start + BATCH_SIZE)),
      );
      parts.push(new Blob([getText(pages)]));
      setState(start / ids.length);
    }
    return [parts, ids.length];
  }
  const fail = (error: unknown): never => {
    setState("");
    throw error;
  };
  const copy = async (): Promise<void> => {
    const text = write((pages) => pages.map(formatMarkdownLine).join(""));
    // The clipboard is claimed during the click, and filled when the text is ready.
    const blob = text.then(([parts]) => new Blob(parts, { type: "text/plain" }));
    await navigator.clipboard
      .write([new ClipboardItem({ "text/plain": blob })])
      .catch(async (error) => {
        await text.catch(fail);
        fail(error);
      });
    setState(`Copied ${formatCount((await text)[1], "page")}.`);
  };
  const save = async (): Promise<void> => {
    const [lines, pageCount] = await write((pages) => formatCsvLines(pages.map(toCsvRow))).catch(
      fail,
    );
    await saveFile("wordtide-pages.csv", createCsvBlob(COLUMNS, lines)).catch(fail);
    setState(`Saved ${formatCount(pageCount, "page")}.`);
  };

  return (
    <>
      <ActionButton look="pill" work={copy}>
        Copy as Markdown
      </ActionButton>
      <ActionButton look="icon" label="Save as CSV" work={save}>
        <FileDown size={16} aria-hidden="true" />
      </ActionButton>
      <p class="export-state quiet" role="status">
        {typeof state === "number" ? <progress value={state} aria-label="Exporting" /> : state}
      </p>
    </>
  );
}
