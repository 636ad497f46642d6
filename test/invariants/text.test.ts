import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/stats/random.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { align, editDistance, longestCommonSubsequence } from "../../src/tasks/shared/overlap/alignment.ts";
import { tableOf } from "../support/tables.ts";
import { testInvariants } from "./suite.ts";

const sentence = fc.array(fc.constantFrom("cat", "Cat", "dog", "ran", "the", "far,"), { maxLength: 9 });
const segment = fc.tuple(sentence, sentence, sentence).map(([shared, truth, output]) => ({
  reference: [...shared, ...truth].join(" "),
  hypothesis: [...output.slice(4), ...shared].join(" "),
}));

testInvariants({
  units: fc.array(segment, { minLength: 2, maxLength: 8 }),
  studyOf: (list) => taskCalled("text").readTables([{ id: "run", table: tableOf(list) }], {}),
});

/** The textbook's table, row by row. */
function fullTable(reference, output, edge, cell) {
  const rows = [Int16Array.from({ length: output.length + 1 }, (_, column) => edge(column))];
  for (const [index, symbol] of reference.entries()) {
    const [above, row] = [rows[index], new Int16Array(output.length + 1).fill(edge(index + 1))];
    for (let column = 0; column < output.length; column++)
      row[column + 1] = cell(symbol === output[column], above[column], above[column + 1], row[column]);
    rows.push(row);
  }
  return rows;
}

/** Back through the table, with ties broken as jiwer does. */
function stepsByTable(reference, output) {
  const distance = (isSame, diagonal, up, left) => Math.min(diagonal + Number(!isSame), up + 1, left + 1);
  const table = fullTable(reference, output, (length) => length, distance);
  const steps = [];
  let [row, column] = [reference.length, output.length];
  while (row || column) {
    let step = reference[row - 1] === output[column - 1] ? "match" : "substitution";
    if (row && table[row][column] > table[row - 1][column]) step = "deletion";
    else if (!row || table[row][column - 1] < table[row - 1][column - 1]) step = "insertion";
    if (step !== "insertion") row--;
    if (step !== "deletion") column--;
    steps.push(step);
  }
  return steps.reverse();
}

function checkAlignment(reference, output) {
  // `align` first matches the ends that both share, which may break a tie in another way.
  const [own, theirs] = [
    [100, ...reference, 101],
    [102, ...output, 103],
  ];
  const steps = [];
  const edits = align(own, theirs, steps);
  expect(steps).toEqual(stepsByTable(own, theirs));
  for (const [kind, count] of Object.entries(edits)) expect(steps.filter((step) => step === kind)).toHaveLength(count);
  expect(editDistance(own, theirs)).toBe(steps.filter((step) => step !== "match").length);

  const { substitution, deletion, insertion } = align(reference, output);
  expect(substitution + deletion + insertion).toBe(editDistance(reference, output));
  expect(deletion - insertion).toBe(reference.length - output.length);
  const common = (isSame, diagonal, up, left) => (isSame ? diagonal + 1 : Math.max(up, left));
  const table = fullTable(reference, output, () => 0, common);
  expect(longestCommonSubsequence(reference, output)).toBe(table.at(-1).at(-1));
}

test("the bit-parallel methods give what the full tables do", () => {
  const symbols = fc.array(fc.nat(3), { maxLength: 100, size: "max" });
  fc.assert(fc.property(symbols, symbols, checkAlignment));
});

test.each([
  ["has scattered errors, and is too long to trace back in one piece", 4800, (words) => words],
  ["skips a passage", 2000, (words) => words.toSpliced(500, 600)],
  ["says a passage twice", 2000, (words) => words.toSpliced(900, 0, ...words.slice(300, 900))],
  ["has its halves swapped", 2000, (words) => [...words.slice(1000), ...words.slice(0, 1000)]],
  ["is unrelated", 2000, (words) => words.toReversed()],
])("a band gives what the full tables do for a transcript that %s", (_, length, change) => {
  const random = seededRandom(3);
  const word = () => Math.floor(random() * 20);
  const reference = Array.from({ length }, word);
  checkAlignment(
    reference,
    change(reference).flatMap((own) => (random() < 0.8 ? [own] : [word(), word()].slice(word() % 3))),
  );
});
