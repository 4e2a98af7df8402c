// Gives a page that has only a title the text that was fetched for it.

import type { Capture } from "../../../core/document/capture-schema.ts";
import { createExclusionChecker } from "../../../core/privacy/capture-policy.ts";
import { redactPage } from "../../../core/privacy/redact.ts";
import { createRevision } from "../../../storage/db/contents.ts";
import { runReadTransaction, type TransactionCallback } from "../../../storage/db/database.ts";
import { readStoredPages } from "../../../storage/db/pages.ts";
import { readPolicy } from "../../../storage/db/settings.ts";
import { analyzeDocument, extractKeyphrases } from "../../../storage/documents/analyze.ts";
import { replaceContent } from "../../../storage/documents/page-writer.ts";
import { findKnownBoilerplate } from "../../../storage/documents/templates.ts";

/** Does the slow part, and gives the write. */
export async function prepareBackfill({
  pageId,
  capture,
}: {
  pageId: number;
  capture: Capture;
}): Promise<TransactionCallback<void>> {
  const [[existing], boilerplateHashes] = await runReadTransaction((tx) =>
    Promise.all([readStoredPages(tx, [pageId]), findKnownBoilerplate(tx, capture)]),
  );
  // The title is what the user really saw.
  const saved = {
    ...createRevision(redactPage(capture)),
    title: existing?.title ?? "",
    isFetched: true as const,
  };
  const analyzed = analyzeDocument(
    saved.title,
    saved.text,
    extractKeyphrases(saved.title, saved.text, boilerplateHashes),
  );
  return async (tx) => {
    const [page] = await readStoredPages(tx, [pageId]);
    if (page?.titleOnly === undefined || createExclusionChecker(await readPolicy(tx))(page.address))
      return;
    await replaceContent(tx, page, { saved, digest: analyzed });
  };
}
