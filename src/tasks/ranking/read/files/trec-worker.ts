// A thread that reads the second part of a large file of TREC lines.
import { parentPort, workerData } from "node:worker_threads";
import { DiskFile } from "../../../../io/disk-file.ts";
import { TrecLines } from "./trec-lines.ts";

const { path, range, kind } = workerData;
const file = new DiskFile(path, "", undefined, range);
const lines = new TrecLines("", kind, file.size() - range[0]);
await lines.read(file);
const part = lines.asPart();
const { queryOf, values, idBytes, idStarts } = part.entries;
parentPort?.postMessage(
  part,
  [queryOf, values, idBytes, idStarts].map(({ buffer }) => buffer as ArrayBuffer),
);
