// What Wordtide should hold after any sequence of events, in plain sets. A visit's id is its browser time.

const UNDO_MS = 10_000;
const EXPIRED_MS = 89 * 86_400_000;

const getSite = (url) => new URL(url).hostname;

export class ReferenceModel {
  /** By id: `{ url, isCaptured, isLinked }`. */
  visits = new Map();
  ignoredSites = new Set();
  /** Undefined until the user or a backup sets it. */
  mirrorSetting;
  /** The deletions that can still be undone, as `{ url, purgeAt }`. */
  deletions = [];
  installedAt = Date.now();
  hasImported = false;

  get isMirroring() {
    return this.mirrorSetting ?? true;
  }

  select(predicate) {
    return [...this.visits].filter(([id, visit]) => predicate(visit, id)).map(([id]) => id);
  }

  erase(ids) {
    for (const id of ids) this.visits.delete(id);
    this.deletions = this.deletions.filter(({ url }) => this.hasPage(url));
  }

  hasPage(url) {
    return this.select((visit) => visit.url === url).length > 0;
  }

  isHidden(url) {
    return this.deletions.some((deletion) => deletion.url === url);
  }

  purgePage(url) {
    if (this.isHidden(url)) this.erase(this.select((visit) => visit.url === url));
  }

  purgeDue() {
    for (const { url, purgeAt } of this.deletions) if (purgeAt <= Date.now()) this.purgePage(url);
  }

  add(id, url, flags) {
    this.visits.set(id, { ...this.visits.get(id), url, ...flags });
  }

  visit({ url, visitTime }) {
    if (this.ignoredSites.has(getSite(url))) return;
    this.purgePage(url);
    this.add(visitTime, url, { isCaptured: true, isLinked: true });
  }

  forget(url) {
    this.deletions.push({ url, purgeAt: Date.now() + UNDO_MS });
  }

  import(history) {
    this.hasImported = true;
    const isOpenedSince = (url) =>
      history.some((visit) => visit.url === url && visit.visitTime >= this.installedAt);
    for (const { url, visitTime } of history) {
      const isExcluded =
        this.ignoredSites.has(getSite(url)) || (isOpenedSince(url) && !this.hasPage(url));
      if (visitTime < this.installedAt && !isExcluded) this.add(visitTime, url, { isLinked: true });
    }
  }

  backUp() {
    const visits = [...this.visits].filter(([, { url }]) => !this.isHidden(url));
    return { visits, ignoredSites: new Set(this.ignoredSites), isMirroring: this.isMirroring };
  }

  restore({ visits, ignoredSites, isMirroring }) {
    const excludedSites = this.ignoredSites.difference(ignoredSites);
    const restored = visits.filter(([, { url }]) => !excludedSites.has(getSite(url)));
    for (const [, { url }] of restored) this.purgePage(url);
    for (const [id, { url, isCaptured }] of restored)
      this.add(id, url, isCaptured && { isCaptured });
    this.ignoredSites = this.ignoredSites.union(ignoredSites);
    if (!isMirroring) this.mirrorSetting ??= false;
  }

  /** Erases what the user certainly deleted, and returns the ids of the visits to ask about. */
  removeFromHistory(cause, removed, isFirefox) {
    if (!this.isMirroring) return [];
    const ids = new Set(removed.map(({ visitTime }) => visitTime));
    const linkedIds = this.select(({ isLinked }, id) => isLinked && ids.has(id));
    if (cause === "disabled") return linkedIds;
    if (cause !== "expiry") this.erase(linkedIds);
    if (cause === "single visit") return [];
    if (cause === "everything") return this.select(() => true);
    const remainingIds = this.select(({ url }) => removed.some((visit) => visit.url === url));
    const hasExpired = remainingIds.every((id) => Date.now() - id >= EXPIRED_MS);
    const isCertainExpiry =
      !isFirefox && hasExpired && (cause === "expiry" || linkedIds.length === 0);
    return isCertainExpiry ? [] : remainingIds;
  }

  /** By URL: the ids of its visits, and whether it has text. */
  getPages() {
    const urls = new Set([...this.visits.values()].map(({ url }) => url));
    const describe = (url) => ({
      visitIds: this.select((visit) => visit.url === url).sort((left, right) => left - right),
      hasText: this.select((visit) => visit.url === url && visit.isCaptured).length > 0,
      isHidden: this.isHidden(url),
    });
    return Object.fromEntries([...urls].map((url) => [url, describe(url)]));
  }
}
