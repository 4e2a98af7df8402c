// Chooses a page's key phrases again, once its template has shown what is boilerplate.

import { findBoilerplate, findRecurringHashes } from "../../core/templates/boilerplate.ts";
import { readRevisions } from "../../storage/db/contents.ts";
import { readStoredPages } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { analyzeDocument, extractKeyphrases } from "../../storage/documents/analyze.ts";
import { replaceContent } from "../../storage/documents/page-writer.ts";
import { readTemplates, reextractionQueue } from "../../storage/documents/templates.ts";

/** One page, as choosing phrases is slow. */
export async function runReextractionStep(tx: Transaction): Promise<void> {
  const [id = 0, ...rest] = (await reextractionQueue.read(tx)) ?? [];
  await reextractionQueue.write(tx, rest.length > 0 ? rest : undefined);
  const [page] = await readStoredPages(tx, [id]);
  if (!page) return;
  const [revisions, templates] = await Promise.all([
    readRevisions(tx, page),
    readTemplates(tx, page.site),
  ]);
  const { title, text } = revisions.saved;
  const existingHashes = page.furniture ?? [];
  const recurring = findRecurringHashes(templates.find(({ members }) => members.includes(id)));
  const boilerplateHashes = findBoilerplate(text, new Set([...existingHashes, ...recurring]));
  if (boilerplateHashes.length <= existingHashes.length) return;
  const analyzed = analyzeDocument(title, text, extractKeyphrases(title, text, boilerplateHashes));
  await replaceContent(tx, page, { ...revisions, digest: analyzed });
}
