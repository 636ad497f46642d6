import { isAscii } from "node:buffer";
import { createReadStream, readFileSync, type Stats, statSync } from "node:fs";
import { basename } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../core/errors.ts";
import { formatNumber } from "../core/format.ts";
import { quote } from "../core/wording.ts";
import { byteChunks, CHUNK_BYTES, WHOLE_FILE } from "./byte-chunks.ts";
import type { SharedFile, ZipEntry } from "./input-file.ts";
import { type InputFile, type Mask, type Progress, SHORT_CHUNK_BYTES } from "./input-file.ts";
import { checkMemory } from "./memory.ts";
import { decodeMask } from "./png/png.ts";
import { withProgress } from "./progress.ts";
import { readOnThread, threadStartIn } from "./threads.ts";

const MOST_UNPACKED_BYTES = 8e9;
/** No table packs this well, however dull. gzip cannot pass 1,032. */
const MOST_PACKING = 1000;
/** Well under the longest string that Node can make. */
const LONGEST_TEXT = 256e6;

const LONGEST_BLANK = 4e6;
const [LINE_FEED, SPACE] = [0x0a, 0x20];

export class DiskFile implements InputFile {
  readonly baseName: string;
  readonly extension: string;

  constructor(
    readonly path: string,
    readonly name: string,
    private readonly encoding = "utf-8",
    readonly range = WHOLE_FILE,
  ) {
    this.baseName = basename(path);
    this.extension = /\.([^.]+)$/.exec(this.baseName.replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
  }

  /** Refuses anything but a plain file: a pipe can be read only once, and may never end. */
  size(): number {
    let stats: Stats;
    try {
      stats = statSync(this.path);
    } catch (error) {
      throw readFailure(error, this);
    }
    if (stats.isFile()) return stats.size;
    const [kind, remedy] = stats.isDirectory()
      ? ["a folder", "Name a file in it."]
      : ["a pipe or a device", "Save its output to a file, and pass that file."];
    throw new InputError(`this is ${kind}, where a file is needed.`, remedy, { file: this.name });
  }

  /** The file in parts, each cut after the first line feed from one of these bytes on. Only plain UTF-8 can be cut. */
  cutAt(places: number[]): DiskFile[] | undefined {
    if (this.isPacked() || decoderFor(this.encoding).encoding !== "utf-8") return undefined;
    const cuts = [0];
    for (const place of places) {
      const [chunk] = byteChunks(this.path, undefined, [place, place + CHUNK_BYTES]);
      if (!chunk?.includes(LINE_FEED)) return undefined;
      cuts.push(place + chunk.indexOf(LINE_FEED) + 1);
    }
    return cuts.map(
      (start, index) => new DiskFile(this.path, this.name, this.encoding, [start, cuts[index + 1] ?? WHOLE_FILE[1]]),
    );
  }

  shareWith<Result>(worker: string, job: object): SharedFile<Result> | undefined {
    const middle = threadStartIn(this.size());
    const [first, second] = (middle && this.cutAt([middle])) || [];
    return second && { first, second, ...readOnThread(worker, { ...job, path: this.path, range: second.range }) };
  }

  private isPacked(): boolean {
    return /\.gz$/i.test(this.path);
  }

  chunks(chunkBytes = CHUNK_BYTES, progress?: Progress): AsyncGenerator<string> {
    return this.decoded(chunkBytes, progress, (bytes, decoder) =>
      isPlainAscii(bytes, decoder) ? bytes.toString("latin1") : decoder.decode(bytes, { stream: Boolean(bytes) }),
    );
  }

  /** `decode` is called once more at the end, without bytes. */
  private async *decoded<Text>(
    chunkBytes: number,
    progress: Progress | undefined,
    decode: (bytes: Buffer | undefined, decoder: TextDecoder) => Text,
  ): AsyncGenerator<Text> {
    const decoder = decoderFor(this.encoding);
    const size = this.size();
    const isPacked = this.isPacked();
    const mostBytes = isPacked
      ? Math.min(MOST_UNPACKED_BYTES, Math.max(MOST_PACKING * size, 1e8))
      : Number.POSITIVE_INFINITY;
    let unpacked = 0;
    let blank = 0;
    try {
      for await (const chunk of isPacked
        ? unpackedChunks(this.path, progress)
        : byteChunks(this.path, progress, this.range)) {
        unpacked += chunk.length;
        checkUnpackedSize(unpacked, this.name, mostBytes);
        checkMemory(this.name);
        blank = chunk.some((byte) => byte > SPACE) ? 0 : blank + chunk.length;
        if (blank > LONGEST_BLANK) {
          const problem = `the file has more than ${LONGEST_BLANK / 1e6} MB of blank lines in a row, which is the limit.`;
          throw new InputError(problem, "Check that this is the right file.", { file: this.name });
        }
        for (let start = 0; start < chunk.length; start += chunkBytes)
          yield decode(chunk.subarray(start, start + chunkBytes), decoder);
      }
      yield decode(undefined, decoder);
    } catch (error) {
      throw error instanceof InputError ? error : readFailure(error, this, decoder.encoding);
    }
  }

  forEachChunk(visit: (chunk: string) => void): Promise<void> {
    return withProgress(`Reading ${this.name}`, this.size(), async (progress) => {
      for await (const chunk of this.chunks(SHORT_CHUNK_BYTES, progress)) visit(chunk);
    });
  }

  forEachUtf8Chunk(visit: (chunk: Uint8Array) => void): Promise<void> {
    const asUtf8 = (bytes: Buffer | undefined, decoder: TextDecoder): Buffer =>
      isPlainAscii(bytes, decoder) ? bytes : Buffer.from(decoder.decode(bytes, { stream: Boolean(bytes) }));
    return withProgress(`Reading ${this.name}`, this.size(), async (progress) => {
      for await (const chunk of this.decoded(SHORT_CHUNK_BYTES, progress, asUtf8)) visit(chunk);
    });
  }

  async text(): Promise<string> {
    let text = "";
    for await (const chunk of this.chunks()) {
      text += chunk;
      checkUnpackedSize(text.length, this.name, LONGEST_TEXT);
    }
    return text;
  }

  async opening(): Promise<string> {
    for await (const chunk of this.chunks()) if (chunk.trim()) return chunk;
    return "";
  }

  async openingBytes(count: number): Promise<Buffer> {
    this.size();
    try {
      // Not by a stream and a Blob. Once any buffer has been handed over, V8 checks every access to every typed array.
      const [first = Buffer.alloc(0)] = byteChunks(this.path);
      return first.subarray(0, count);
    } catch (error) {
      throw readFailure(error, this);
    }
  }

  async mask(): Promise<Mask> {
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.path);
    } catch (error) {
      throw readFailure(error, this);
    }
    return decodeMask(bytes, this.name);
  }

  async readZip<Result>(read: (entries: ZipEntry[]) => Promise<Result>): Promise<Result> {
    return (await import("./zip.ts")).readZip(this, read);
  }
}

/** A project's own file, such as report.yaml or a page. */
export async function readText({ path, name }: Pick<InputFile, "path" | "name">): Promise<string> {
  // The parsers of YAML and of front matter do not take a carriage return alone for a line break.
  return (await new DiskFile(path, name).text()).replace(/\r(?!\n)/g, "\n");
}

function unpackedChunks(path: string, progress?: Progress): AsyncIterable<Buffer> {
  const packed = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // A failure in either stream ends the reader's loop, so the callback has nothing to add.
  const unpacked = pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  packed.on("data", () => progress?.update(packed.bytesRead));
  return unpacked;
}

export function checkUnpackedSize(bytes: number, file: string, most = MOST_UNPACKED_BYTES): void {
  if (bytes <= most) return;
  throw new InputError(
    `the file holds more than ${formatNumber(Math.round(most / 1e6), "count")} MB once unpacked, which is the limit for it.`,
    "Check that it is the right file. Write a large table as plain CSV, or reduce it to counts with `evalbook sql`.",
    { file },
  );
}

/** ASCII needs no decoding, and most large files hold nothing else. */
function isPlainAscii(bytes: Buffer | undefined, { encoding }: TextDecoder): bytes is Buffer {
  return bytes !== undefined && encoding === "utf-8" && isAscii(bytes);
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(
      `${quote(encoding)} is not a known encoding.`,
      "Use a name such as utf-8, utf-16le, gb18030 or windows-1252.",
      { setting: "encoding" },
    );
  }
}

function readFailure(error: unknown, file: InputFile, encoding = ""): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const location = { file: file.name };
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
    return new InputError(
      `the file is not ${encoding.toUpperCase()} text.`,
      "Save it as UTF-8. For results files, you can instead name their encoding in report.yaml (or with --encoding), as in `encoding: gb18030`, `windows-1252` or `utf-16le`.",
      location,
    );
  }
  if (code.startsWith("Z_"))
    return new InputError(
      `the file cannot be unpacked (${message}).`,
      "It may be cut off, or not be gzip at all. Write it again.",
      location,
    );
  return new InputError(
    `the file cannot be read (${code || message}).`,
    "Check that it exists and that you have permission to read it.",
    location,
  );
}
