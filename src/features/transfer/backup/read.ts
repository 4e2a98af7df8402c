// Reads a backup line by line, and says exactly what is wrong with a file that is not one.

import * as v from "valibot";
import { MAX_RULE_COUNT } from "../../../storage/db/rules.ts";
import { FORMAT, type Line, LineSchema, VERSION } from "./format.ts";
import { convertFormat1Line } from "./format-1.ts";

const MAX_FILE_BYTES = 20e9;
const MAX_LINES = 3_000_000;
/** Real backups shrink to a fifth or a tenth. Past the allowance, a higher ratio is a decompression bomb. */
const MAX_COMPRESSION_RATIO = 100;
const UNPACKED_BYTE_ALLOWANCE = 64e6;
/** Rules and settings are held in memory while the pages are restored. */
const MAX_NON_PAGE_LENGTH = 30_000_000;
/** An editor may add one after each line; no editor adds more. */
const MAX_CONSECUTIVE_BLANK_LINES = 1000;
/** Several times what the largest page takes. */
const MAX_LINE_LENGTH = 20_000_000;
/** A header is far shorter, so a foreign file is known at once. */
const MAX_HEADER_LENGTH = 10_000;

const NOT_A_BACKUP_MESSAGE =
  "This is not a Wordtide backup. Choose the .jsonl.gz file that “Back up” saved.";
const TRUNCATED_MESSAGE =
  "The file is cut short or damaged. Copy it again, or choose another backup.";

const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

class InvalidBackupError extends Error {}

/** Gives each line with its length. Throws at the first error, which may be after the last page. */
export async function* readBackup(
  file: Blob,
  onProgress: (ratio: number) => void,
): AsyncGenerator<[Line, length: number]> {
  if (file.size > MAX_FILE_BYTES)
    throw new InvalidBackupError(`The file is too large: the limit is ${MAX_FILE_BYTES / 1e9} GB.`);
  let [number, pages] = [0, 0];
  let [version, ruleCount, blankLineCount, nonPageLength] = [VERSION, 0, 0, 0];
  let state: "start" | "body" | "ended" = "start";
  try {
    for await (const [text, isLast] of readLines(await openTextStream(file, onProgress))) {
      checkLimit(++number, MAX_LINES, "lines");
      blankLineCount = text.trim() === "" ? blankLineCount + 1 : 0;
      checkLimit(blankLineCount, MAX_CONSECUTIVE_BLANK_LINES, "blank lines in a row");
      if (blankLineCount > 0) continue;
      if (state === "start") version = parseVersion(text);
      if (state === "ended")
        throw new InvalidBackupError(`Line ${number} comes after the end of the backup.`);
      const line: Line | undefined = state === "body" ? parseLine(text, number, isLast) : undefined;
      state = line?.type === "end" ? "ended" : "body";
      if (line?.type === "end" && line.pages !== pages)
        throw new InvalidBackupError(
          `The backup should have ${line.pages} pages, but has ${pages}.`,
        );
      if (line?.type === "page") pages++;
      else nonPageLength += text.length;
      if (line?.type === "rule") checkLimit(++ruleCount, MAX_RULE_COUNT, "rules");
      checkLimit(nonPageLength, MAX_NON_PAGE_LENGTH, "characters of rules and settings");
      if (line) yield [version < VERSION ? convertFormat1Line(line) : line, text.length];
    }
  } catch (error) {
    // The streams fail alike on bad compression and bad UTF-8.
    if (!(error instanceof TypeError)) throw error;
    const isText = /encod|decod|utf/i.test(error.message);
    const notUtf8 = "The file is not UTF-8 text. Choose the original, or save it as UTF-8.";
    throw new InvalidBackupError(
      !isText ? TRUNCATED_MESSAGE : `${number === 0 ? `${NOT_A_BACKUP_MESSAGE} ` : ""}${notUtf8}`,
    );
  }
  if (state === "start")
    throw new InvalidBackupError(file.size === 0 ? "The file is empty." : NOT_A_BACKUP_MESSAGE);
  if (state === "body") throw new InvalidBackupError(TRUNCATED_MESSAGE);
}

function checkLimit(value: number, limit: number, unit: string): void {
  if (value > limit)
    throw new InvalidBackupError(
      `The file is too large: it has over ${limit.toLocaleString()} ${unit}.`,
    );
}

async function openTextStream(
  file: Blob,
  onProgress: (ratio: number) => void,
): Promise<ReadableStream<string>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  let packedByteCount = 0;
  // Small pieces on demand, since each is unpacked whole and may grow a thousandfold.
  const bytes = file
    .stream()
    .pipeThrough(
      new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
        transform(chunk, controller) {
          for (let offset = 0; offset < chunk.length; offset += 2 ** 15)
            controller.enqueue(chunk.subarray(offset, offset + 2 ** 15));
        },
      }),
    )
    .pipeThrough(
      new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
        transform(piece, controller) {
          packedByteCount += piece.length;
          onProgress(packedByteCount / file.size);
          controller.enqueue(piece);
        },
      }),
    );
  const isGzip = first === 0x1f && second === 0x8b;
  const unpacked = isGzip ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes;
  let unpackedByteCount = 0;
  const limiter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, controller) {
      unpackedByteCount += chunk.length;
      checkLimit(unpackedByteCount, MAX_FILE_BYTES, "bytes when unpacked");
      if (unpackedByteCount > UNPACKED_BYTE_ALLOWANCE + MAX_COMPRESSION_RATIO * packedByteCount)
        throw new InvalidBackupError(
          `The file is too large: it unpacks to over ${MAX_COMPRESSION_RATIO} times its size, which no backup does.`,
        );
      controller.enqueue(chunk);
    },
  });
  return unpacked.pipeThrough(limiter).pipeThrough(new TextDecoderStream("utf-8", { fatal: true }));
}

async function* readLines(
  stream: ReadableStream<string>,
): AsyncGenerator<[string, isLast: boolean]> {
  const reader = stream.getReader();
  let [rest, isFirst] = ["", true];
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split(/\r\n|[\r\n]/);
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      isFirst &&= lines.length === 0;
      if (isFirst && rest.length > MAX_HEADER_LENGTH)
        throw new InvalidBackupError(NOT_A_BACKUP_MESSAGE);
      for (const line of lines) yield [line, false];
      if (rest.length > MAX_LINE_LENGTH)
        throw new InvalidBackupError(
          `The file is too large: a line has over ${MAX_LINE_LENGTH.toLocaleString()} characters.`,
        );
    }
    yield [rest, true];
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

const parseJson = (text: string): unknown =>
  v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;

function parseVersion(text: string): number {
  const { success, output } = v.safeParse(HeaderSchema, parseJson(text));
  if (!success) throw new InvalidBackupError(NOT_A_BACKUP_MESSAGE);
  if (output.version > VERSION) {
    throw new InvalidBackupError(
      `This backup is from a newer Wordtide (format ${output.version}). Update Wordtide, then restore it.`,
    );
  }
  return output.version;
}

function parseLine(text: string, lineNumber: number, isLast: boolean): Line {
  const json = parseJson(text);
  const result = v.safeParse(LineSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  if (typeof json === "string" && isLast) throw new InvalidBackupError(TRUNCATED_MESSAGE);
  const field = v.getDotPath(result.issues[0]);
  const why = field ? `its “${field}” is missing or wrong` : "it is not a JSON object";
  throw new InvalidBackupError(`Line ${lineNumber} of the backup is damaged: ${why}.`);
}
