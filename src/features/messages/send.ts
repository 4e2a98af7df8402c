import browser from "webextension-polyfill";
import type { Envelope, MessageName, Payload, Reply } from "./protocol.ts";

export async function sendMessage<Name extends MessageName>(
  name: Name,
  payload: Payload<Name>,
): Promise<Reply<Name>> {
  const reply: Envelope<Reply<Name>> | undefined = await browser.runtime.sendMessage({
    name,
    payload,
  });
  if (!reply) throw new Error("The background worker stopped before it answered.");
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}
