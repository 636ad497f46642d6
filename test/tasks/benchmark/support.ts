import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** A report whose one path is a folder with these files. */
export const inFolder = (files, yaml = "") => ({
  "report.yaml": `runs: {m: logs}\n${yaml}`,
  ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`logs/${name}`, content])),
});

/** Each run's value of one metric, by the run's name. */
export const byRun = ({ runs }, metric) =>
  Object.fromEntries(runs.map(({ id, metrics }) => [id, metrics[metric]?.value]));

/** The messages of a report and of its runs. */
export const warningText = (report) =>
  [report, ...report.runs].flatMap(({ warnings }) => warnings.map(({ message }) => message)).join("\n");

/** A line of lm-evaluation-harness's samples. */
export function harnessLine(doc_id, scores, more = {}) {
  return {
    doc_id,
    doc: { question: `SECRET question ${doc_id}`, level: doc_id % 2 ? "hard" : "easy" },
    target: `SECRET target ${doc_id}`,
    resps: [[`SECRET output ${doc_id}`]],
    filtered_resps: ["4"],
    filter: "none",
    metrics: Object.keys(scores),
    ...scores,
    ...more,
  };
}

export const harnessLog = (scores, metric = "acc") =>
  jsonLines(scores.map((score, id) => harnessLine(id, { [metric]: score })));

export function inspectSample(id, value, more = {}) {
  return {
    id,
    epoch: 1,
    input: `SECRET question ${id}`,
    target: "SECRET target",
    scores: { match: { value } },
    output: { choices: [{ message: { content: [{ type: "text", text: `SECRET output ${id}` }] } }] },
    ...more,
  };
}

export function inspectHeader(status = "success", spec = {}) {
  return { version: 2, status, eval: { run_id: "r", created: "2026-01-01", task: "sums", model: "mock/a", ...spec } };
}

export const inspectJson = (samples, header = inspectHeader()) => JSON.stringify({ ...header, samples }, null, 2);

function entriesOf(samples, header) {
  const named = samples.map((sample) => [`samples/${sample.id}_epoch_${sample.epoch}.json`, sample]);
  return [...named, [header.status ? "header.json" : "_journal/start.json", header]].map(([path, json]) => [
    path,
    strToU8(JSON.stringify(json)),
  ]);
}

export const inspectEval = (samples, header = inspectHeader()) =>
  Buffer.from(zipSync(Object.fromEntries(entriesOf(samples, header))));

/** A zstd frame that holds up to 255 bytes in one raw block. */
function zstdFrame(bytes) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, 0, 0, 0]);
  head.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([head, bytes]);
}

/** The same log with each entry in several zstd frames. fflate stores them, and the headers are then marked as zstd. */
export function inspectZstd(samples, header = inspectHeader()) {
  const entries = entriesOf(samples, header);
  const framed = (bytes) =>
    Buffer.concat(
      Array.from({ length: Math.ceil(bytes.length / 50) }, (_, frame) =>
        zstdFrame(bytes.subarray(50 * frame, 50 * frame + 50)),
      ),
    );
  const zip = Buffer.from(
    zipSync(Object.fromEntries(entries.map(([path, bytes]) => [path, framed(bytes)])), { level: 0 }),
  );
  for (const [signature, method, size] of [
    ["PK\x03\x04", 8, 22],
    ["PK\x01\x02", 10, 24],
  ]) {
    let at = -1;
    for (const [, bytes] of entries) {
      at = zip.indexOf(signature, at + 1, "latin1");
      zip.writeUInt16LE(93, at + method);
      zip.writeUInt32LE(bytes.length, at + size);
    }
  }
  return zip;
}

/**
 * What promptfoo 0.126.0 wrote, gzipped and with `basePath` blanked. capitals.* is `promptfoo eval -c capitals.yaml --repeat 2`. failed-call.json has the
 * echo provider and one that fails, on a test without assertions and a test with one.
 */
export const promptfooOutput = (name) => ({
  [`${name}.gz`]: readFileSync(new URL(`promptfoo/${name}.gz`, import.meta.url)),
});
