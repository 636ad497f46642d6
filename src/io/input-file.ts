import type { Table } from "../table/table.ts";

/** V8 makes and frees strings of this size far more cheaply than long ones. */
export const SHORT_CHUNK_BYTES = 1 << 15;

/** A file as the tasks' readers see it. They never touch the disk themselves, so the library runs without Node. */
export interface InputFile {
  path: string;
  /** What reports and messages call it. */
  name: string;
  baseName: string;
  /** The ending that tells its format, past a final .gz. */
  extension: string;
  size(): number;
  /** Its text piece by piece, unpacked if its name ends in .gz. */
  chunks(chunkBytes?: number): AsyncGenerator<string>;
  /** The same, with a progress bar. */
  forEachChunk(visit: (chunk: string) => void): Promise<void>;
  /** The same as UTF-8, in whole characters. Each piece is written over by the next. */
  forEachUtf8Chunk(visit: (chunk: Uint8Array) => void): Promise<void>;
  /** A large file in two parts of whole lines. A thread has begun on the second, and is given `job` with its `path` and `range`. */
  shareWith<Result>(worker: string, job: object): SharedFile<Result> | undefined;
  text(): Promise<string>;
  /** The first piece of its text that is not blank. */
  opening(): Promise<string>;
  /** Its first bytes as they are on disk. */
  openingBytes(count: number): Promise<Uint8Array>;
  mask(): Promise<Mask>;
  /** For a zip file. Its entries can be read until `read` returns. */
  readZip<Result>(read: (entries: ZipEntry[]) => Promise<Result>): Promise<Result>;
}

export interface PartThread<Result> {
  /** Nothing, where the part must be read in the usual way. */
  result: Promise<Result | undefined>;
  stop(): void;
}

export interface SharedFile<Result> extends PartThread<Result> {
  first: InputFile;
  second: InputFile;
}

/** Text that is read piece by piece. */
export type TextStream = Pick<InputFile, "name" | "chunks">;

export interface ZipEntry extends TextStream {
  /** Inside the zip file. */
  path: string;
  /** In bytes, unpacked. */
  size: number;
}

/** What one path in report.yaml stands for: a file, or the files of a folder or a glob. */
export interface Source {
  path: string;
  name: string;
  isFolder: boolean;
  /** In order of name, and never empty. */
  files: InputFile[];
  /** Files that were not named, and that their tool wrote together with those that were. */
  companions: InputFile[];
  /** The files as one table, read at the first call. */
  table(): Promise<Table>;
  withProgress<Result>(label: string, total: number, work: (progress: Progress) => Promise<Result>): Promise<Result>;
}

export interface Progress {
  /** `done` is in the units of the total. */
  update(done: number): void;
}

/** One number a pixel, row by row. */
export interface Mask {
  file: string;
  width: number;
  height: number;
  pixels: Uint8Array | Uint16Array;
  /** Red, green and blue for each number. */
  palette?: Uint8Array;
  /** Its 1 is white, which a mask of 8 bits writes as 255. */
  isBilevel?: boolean;
}
