// The only code that asks a site for anything. It must run in a worker: see `entrypoints/fetch-worker/index.ts`.

import type { AcceptOptions, SerializedResponse } from "./http-types.ts";

export async function sendRequest(
  url: string,
  wanted: AcceptOptions,
  signal?: AbortSignal,
): Promise<SerializedResponse> {
  const response = await fetch(url, {
    signal,
    credentials: "omit",
    referrerPolicy: "no-referrer",
    redirect: "manual",
    cache: "no-store",
    headers: { accept: wanted.accept },
  });
  const { status, headers, type } = response;
  const isRedirect = type === "opaqueredirect";
  return { status, headers: [...headers], isRedirect, ...(await readBody(response, wanted)) };
}

async function readBody(
  response: Response,
  { type, maxBytes }: AcceptOptions,
): Promise<Pick<SerializedResponse, "body" | "isCut">> {
  if (!response.ok || !type.test(response.headers.get("content-type") ?? "")) {
    await response.body?.cancel();
    return { body: undefined, isCut: false };
  }
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) break;
  }
  const body = new Uint8Array(await new Blob(chunks).slice(0, maxBytes).arrayBuffer());
  return { body, isCut: length > maxBytes };
}
