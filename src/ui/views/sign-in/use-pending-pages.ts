import { useEffect, useState } from "preact/hooks";
import {
  onPendingPagesChange,
  type PendingPage,
  readPendingPages,
} from "../../../features/status/pending-page-index.ts";

export function usePendingPages(): PendingPage[] {
  const [pages, setPages] = useState<PendingPage[]>([]);
  useEffect(() => {
    const update = (): Promise<void> => readPendingPages().then(setPages);
    update();
    return onPendingPagesChange(update);
  }, []);
  return pages;
}
