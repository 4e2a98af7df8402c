// Looks in on IndexedDB itself, below the store.

import { serialize } from "node:v8";
import { vi } from "vitest";

/** Runs `work` as a worker that is stopped at its `limit`th write. Returns whether it got that far. */
export async function abortAtWrite(limit, work) {
  let writes = 0;
  for (const name of ["add", "put", "delete", "clear"]) {
    const real = IDBObjectStore.prototype[name];
    vi.spyOn(IDBObjectStore.prototype, name).mockImplementation(function (...args) {
      const request = real.apply(this, args);
      if (++writes === limit) request.addEventListener("success", () => this.transaction.abort());
      return request;
    });
  }
  try {
    await work();
    return false;
  } catch (error) {
    if (writes < limit) throw error;
    return true;
  } finally {
    vi.restoreAllMocks();
  }
}

export async function measureReads(work) {
  const cost = { rows: 0, bytes: 0 };
  const count = ({ target: { result } }) => {
    const rows = result instanceof IDBCursor ? [result.value ?? result.key] : [result ?? []].flat();
    cost.rows += rows.length;
    cost.bytes += serialize(rows).length;
  };
  for (const source of [IDBObjectStore, IDBIndex]) {
    for (const name of ["get", "getAll", "getAllKeys", "openCursor", "openKeyCursor"]) {
      const real = source.prototype[name];
      vi.spyOn(source.prototype, name).mockImplementation(function (...args) {
        const request = real.apply(this, args);
        request.addEventListener("success", count);
        return request;
      });
    }
  }
  await work().finally(() => vi.restoreAllMocks());
  return cost;
}
