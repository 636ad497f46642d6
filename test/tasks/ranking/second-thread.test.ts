import { availableParallelism } from "node:os";
import { expect, test, vi } from "vitest";
import { DiskFile } from "../../../src/io/disk-file.ts";
import { Entries } from "../../../src/tasks/ranking/read/entries.ts";
import { readTrec } from "../../../src/tasks/ranking/read/files/trec.ts";
import { folderWith } from "../../support/files.ts";

// A long tag makes a file large enough for a thread out of few lines.
const TAG = "t".repeat(8000);
const [LINES, DEPTH] = [4200, 100];
const lineAt = (line, score = DEPTH - (line % DEPTH), query = Math.floor(line / DEPTH)) =>
  `q${query} Q0 é${line} ${(line % DEPTH) + 1} ${score} ${TAG}`;
const lines = Array.from({ length: LINES }, (_, line) => lineAt(line));
const LATE = 4000;

const fileOf = (own, end = "\n") => new DiskFile(`${folderWith({ run: own.join(end) })}/run`, "run");

/** The first line that the thread reads. */
function lineAtTheCut() {
  const shared = fileOf(lines).shareWith("trec-worker", { kind: "run" });
  shared.stop();
  return Buffer.from(lines.join("\n")).toString("utf8", 0, shared.second.range[0]).split("\n").length - 1;
}

async function read(file) {
  try {
    const entries = await readTrec({ name: "run", files: [file] }, "run");
    const { size, queries, queryOf, values, againstRank, followsRank } = entries;
    const each = Array.from({ length: size }, (_, entry) =>
      [queries[queryOf[entry]], entries.item(entry), values[entry], entries.locationOf(entry).line].join(),
    );
    return { each, queries, againstRank, followsRank };
  } catch (error) {
    return error.message;
  }
}

test.skipIf(availableParallelism() < 2).each([
  ["plain lines", true, () => fileOf(lines)],
  ["returns, empty lines and notes", true, () => fileOf(lines.with(9, "").with(LATE, "# a note"), "\r\n")],
  ["a query that both parts have", true, () => fileOf(lines.with(LATE, lineAt(LATE, 1, 3)))],
  ["a score against its rank in the second part", true, () => fileOf(lines.with(LATE + 5, lineAt(LATE + 5, 900)))],
  [
    "a score against its rank across the cut",
    true,
    () => {
      const cut = lineAtTheCut();
      return fileOf(lines.with(cut, lineAt(cut, 99)));
    },
  ],
  ["a faulty line in the second part", false, () => fileOf(lines.with(LATE, lineAt(LATE, "high")))],
])("two threads read TREC lines as one does, with %s", async (_, isShared, make) => {
  const file = make();
  const added = vi.spyOn(Entries.prototype, "addPart");
  const byTwo = await read(file);
  expect(added.mock.calls.length > 0).toBe(isShared);
  added.mockRestore();
  file.shareWith = () => undefined;
  expect(byTwo).toEqual(await read(file));
});
