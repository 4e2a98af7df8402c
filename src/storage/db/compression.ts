// Synchronous, unlike CompressionStream, so it is safe inside a transaction.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export function compress(text: string): Uint8Array {
  return deflateSync(strToU8(text));
}

export function decompress(bytes: Uint8Array): string {
  return strFromU8(inflateSync(bytes));
}
