// One request, in a worker of its own. A page that asked by itself would also connect to whatever
// hosts the reply's Link header names.

import { sendRequest } from "../../features/crawler/http-request.ts";
import type { FetchRequest } from "../../features/crawler/http-types.ts";

addEventListener("message", async ({ data: { url, wanted } }: MessageEvent<FetchRequest>) => {
  postMessage(await sendRequest(url, wanted).catch(() => undefined));
});
