// Chromium lets no extension add an old visit, so its file is changed while it is closed.

import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

export function editHistoryFile(profile: string, sql: string): void {
  using history = new DatabaseSync(join(profile, "Default", "History"));
  history.exec(sql);
}
