// Random sequences of events, through the worker's own handlers, against a reference model.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../src/core/time/days.ts";
import { handleVisitRemoved } from "../../../src/features/deletion/history-sync/sync.ts";
import { verifyDatabase } from "../../../src/features/maintenance/verify.ts";
import { sendMessage } from "../../../src/features/messages/send.ts";
import { createBackup } from "../../../src/features/transfer/backup/write.ts";
import { runReadTransaction } from "../../../src/storage/db/database.ts";
import { findPage, readTexts } from "../../../src/storage/db/pages.ts";
import {
  coversVisit,
  isPurgeScheduled,
  readTombstoneFilter,
  readTombstones,
} from "../../../src/storage/db/tombstones.ts";
import { getVisitRecords } from "../../../src/storage/db/visit-records.ts";
import { restoreBackup } from "../../../src/ui/views/backup/backup-restore.ts";
import { importHistory } from "../../../src/ui/views/import/import-history.ts";
import { scanBrowserHistory } from "../../../src/ui/views/import/scan-history.ts";
import { prose } from "../../storage/history.ts";
import { state } from "./fake-browser.ts";
import { ReferenceModel } from "./reference-model.ts";
import {
  advanceClock,
  reinstall,
  resetBrowser,
  restartBrowser,
  START_TIME,
  visitPage,
  waitForWorker,
} from "./worker.ts";

const URLS = ["https://a.test/otter", "https://a.test/heron", "https://b.test/vole"];
const STEP_MS = 4000;
const noop = () => undefined;
const getText = (url) => prose(url.replace(/.*\//, ""));

const readPages = () =>
  runReadTransaction(async (tx) => {
    const [pages, { show }] = await Promise.all([tx.pages.toArray(), readTombstoneFilter(tx)]);
    const texts = await readTexts(tx, pages);
    const describe = (page, index) => ({
      visitIds: getVisitRecords(page).map(({ browserTime }) => browserTime),
      hasText: texts[index] === getText(page.address) || (texts[index] !== "" && texts[index]),
      isHidden: show(page) === undefined,
    });
    return Object.fromEntries(pages.map((page, index) => [page.address, describe(page, index)]));
  });

const readQuestions = () =>
  runReadTransaction(async (tx) => {
    const tombstones = (await readTombstones(tx)).filter(
      (tombstone) => !isPurgeScheduled(tombstone),
    );
    const visitIds = (await tx.pages.toArray()).flatMap((page) =>
      getVisitRecords(page)
        .filter(({ time }) => tombstones.some((tombstone) => coversVisit(tombstone, page.id, time)))
        .map(({ browserTime }) => browserTime),
    );
    return { questions: new Set(tombstones.map(({ question }) => question)), visitIds };
  });

async function waitOutUndo({ model }) {
  advanceClock(11_000);
  await waitForWorker();
  model.purgeDue();
}

async function removeFromHistory(context, cause, predicate, erases) {
  const { model } = context;
  const removed = state.history.filter(predicate);
  state.history = state.history.filter((visit) => !removed.includes(visit));
  const urls = [...new Set(removed.map(({ url }) => url))];
  if (cause === "disabled") await restartBrowser();
  else if (cause === "everything") await handleVisitRemoved({ allHistory: true, urls: [] });
  else if (cause !== "single visit") await handleVisitRemoved({ allHistory: false, urls });
  else if (state.isFirefox) await sendMessage("scanHistory", null);
  else await handleVisitRemoved({ allHistory: false, urls: [] });
  await waitForWorker();

  const askedIds = model.removeFromHistory(cause, removed, state.isFirefox);
  const { questions, visitIds } = await readQuestions();
  expect(visitIds.toSorted()).toEqual(askedIds.toSorted());
  for (const question of questions) await sendMessage("resolveConfirmation", { question, erases });
  if (!erases) return;
  await waitOutUndo(context);
  model.erase(askedIds);
}

const COMMANDS = {
  async visit({ model }, { url }) {
    await visitPage(url, getText(url));
    model.visit(state.history.at(-1));
  },
  async import(context) {
    if (context.model.hasImported) return;
    await waitOutUndo(context);
    await importHistory(await scanBrowserHistory(), new Set(), noop, new AbortController().signal);
    context.model.import(state.history);
  },
  async backUp({ model, backups }) {
    backups.push({
      file: new File([await createBackup(noop)], "backup"),
      snapshot: model.backUp(),
    });
  },
  async restore({ model, backups }, { flag }) {
    const backup = backups.at(flag ? 0 : -1);
    if (!backup) return;
    await restoreBackup(backup.file, noop);
    model.restore(backup.snapshot);
  },
  async reinstall(context, parameters) {
    if (parameters.flag) await COMMANDS.backUp(context);
    await reinstall();
    context.model = new ReferenceModel();
  },
  async toggleRule({ model }, { url }) {
    const site = new URL(url).hostname;
    if (model.ignoredSites.delete(site)) return sendMessage("removeRule", site);
    model.ignoredSites.add(site);
    await sendMessage("addRules", [{ kind: "site", pattern: site }]);
  },
  async forget({ model }, { url }) {
    const page = await runReadTransaction((tx) => findPage(tx, url));
    if (!page) return;
    await sendMessage("forget", { pageIds: [page.id] });
    model.forget(url);
  },
  async undo({ model }) {
    if (model.deletions.pop())
      await sendMessage("undoDeletion", (await runReadTransaction(readTombstones)).at(-1).id);
  },
  async toggleMirror({ model }) {
    model.mirrorSetting = !model.isMirroring;
    await sendMessage("changeSettings", { mirrorsHistory: model.mirrorSetting });
  },
  deleteUrl: (context, { url, flag }) =>
    removeFromHistory(context, "url", (visit) => visit.url === url, flag),
  async deleteVisit(context, { url, flag }) {
    const visits = state.history.filter((visit) => visit.url === url);
    if (visits.length > 1)
      await removeFromHistory(
        context,
        "single visit",
        (visit) => visit === visits.at(flag ? 0 : -1),
        false,
      );
  },
  clearHistory: (context, { flag }) => removeFromHistory(context, "everything", () => true, flag),
  deleteWhileDisabled: (context, { url, flag }) =>
    removeFromHistory(context, "disabled", (visit) => visit.url === url, flag),
  async expire(context, { flag }) {
    advanceClock(100 * DAY_MS);
    await waitOutUndo(context);
    await removeFromHistory(context, "expiry", () => true, flag);
  },
};

const EXTRA_WEIGHTS = ["visit", "visit", "visit", "restore", "restore", "import", "forget", "undo"];
const commandArbitrary = fc.record({
  name: fc.constantFrom(...Object.keys(COMMANDS), ...EXTRA_WEIGHTS),
  url: fc.constantFrom(...URLS),
  flag: fc.boolean(),
});

test.each([
  ["Chromium", false],
  ["Firefox", true],
])("in %s any order of events loses nothing, and leaves nothing behind", async (_, isFirefox) => {
  const property = fc.asyncProperty(
    fc.array(commandArbitrary, { minLength: 1, maxLength: 40, size: "max" }),
    async (commands) => {
      const history = [URLS[0], URLS[2], URLS[0]].map((url, index) => ({
        url,
        visitTime: START_TIME - (3 - index) * DAY_MS + 0.5,
      }));
      await resetBrowser({ isFirefox, history });
      const context = { model: new ReferenceModel(), backups: [] };
      for (const { name, ...parameters } of commands) {
        advanceClock(STEP_MS);
        await waitForWorker();
        context.model.purgeDue();
        await COMMANDS[name](context, parameters);
        await waitForWorker();
        expect(await readPages()).toEqual(context.model.getPages());
      }
      expect(await verifyDatabase()).toEqual([]);
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 16),
    numRuns: Number(process.env.RUN_COUNT ?? 40),
  });
});
