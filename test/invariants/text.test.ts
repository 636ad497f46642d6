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
function lastCell(reference, output, edge, cell) {
  let above = [edge(0), ...output.map((_, column) => edge(column + 1))];
  for (const [index, symbol] of reference.entries()) {
    const row = [edge(index + 1)];
    for (const [column, other] of output.entries())
      row.push(cell(symbol === other, above[column], above[column + 1], row[column]));
    above = row;
  }
  return above.at(-1);
}

function checkAlignment(reference, output) {
  const steps = [];
  const edits = align(reference, output, steps);
  const distance = (isSame, diagonal, up, left) => Math.min(diagonal + Number(!isSame), up + 1, left + 1);
  const count = edits.substitution + edits.deletion + edits.insertion;
  expect(editDistance(reference, output)).toBe(count);
  expect(count).toBe(lastCell(reference, output, (length) => length, distance));
  let [row, column] = [0, 0];
  const replayed = steps.map((step) => {
    if (step === "deletion") row++;
    else if (step === "insertion") column++;
    else return reference[row++] === output[column++] ? "match" : "substitution";
    return step;
  });
  expect([replayed, row, column]).toEqual([steps, reference.length, output.length]);
  expect(steps.filter((step) => step !== "match")).toHaveLength(count);
}

test("the bit-parallel methods give what the full tables do", () => {
  const symbols = fc.array(fc.nat(3), { maxLength: 100, size: "max" });
  const common = (isSame, diagonal, up, left) => (isSame ? diagonal + 1 : Math.max(up, left));
  fc.assert(
    fc.property(symbols, symbols, (reference, output) => {
      checkAlignment(reference, output);
      expect(longestCommonSubsequence(reference, output)).toBe(lastCell(reference, output, () => 0, common));
    }),
  );
});

test("a transcript too long to trace back in one piece is aligned as well", () => {
  const random = seededRandom(3);
  const word = () => Math.floor(random() * 20);
  const reference = Array.from({ length: 4800 }, word);
  checkAlignment(
    reference,
    reference.flatMap((own) => (random() < 0.8 ? [own] : [word(), word()].slice(word() % 3))),
  );
});
