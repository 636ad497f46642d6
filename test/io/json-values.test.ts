import fc from "fast-check";
import { expect, test } from "vitest";
import { recordParser } from "../../src/io/json/json-lines.ts";
import { eachJsonValue, streamValues } from "../../src/io/json/json-values.ts";

function inChunks(text, size) {
  return {
    name: "log.json",
    async *chunks() {
      const characters = [...text];
      for (let at = 0; at < characters.length; at += size) yield* [characters.slice(at, at + size).join(""), ""];
    },
  };
}

async function valuesBy(read) {
  const found = [];
  try {
    await read(({ key, value, stack }) => found.push([stack.length, stack[1]?.key, key, structuredClone(value)]));
    return found;
  } catch (error) {
    return error.message;
  }
}

const PYTHON = ["NaN", "-Infinity", "12345678901234567890", "1e300"];
const text = fc.string({ unit: fc.constantFrom(...'a"\\[]{},:\né😀'), maxLength: 6 });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(text, fc.integer(), fc.constantFrom(null, true, 0.5, ...PYTHON.map((word) => `<${word}>`))),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(text, tie("value"), { maxKeys: 3 }),
  ),
}));

test("values that are parsed whole are those that the tokens give, and so are the faults", async () => {
  const paths = fc.constantFrom(["$.*"], ["$.samples.*"], ["$.head", "$.samples.*.*"], ["$.*", "$.*.*"]);
  const log = fc.record({ head: value, samples: fc.array(value, { maxLength: 4 }) });
  const damage = fc.option(fc.tuple(fc.nat(), fc.constantFrom("", ...'"\\[]{},x')), { freq: 2 });
  await fc.assert(
    fc.asyncProperty(log, fc.nat(1), paths, fc.integer({ min: 1, max: 60 }), damage, async (...drawn) => {
      const [log, indent, paths, size, damage] = drawn;
      const characters = [...JSON.stringify(log, null, indent).replace(/"<(.+?)>"/g, "$1")];
      if (damage) characters[damage[0] % characters.length] = damage[1];
      const file = inChunks(characters.join(""), size);
      expect(await valuesBy((add) => eachJsonValue(file, paths, add))).toEqual(
        await valuesBy((add) => streamValues(file, paths, undefined, add)),
      );
    }),
    { numRuns: 1000 },
  );
});

test("a value too long to hold is streamed, and those after it keep their places", async () => {
  const long = Array(90).fill("x".repeat(100_000));
  const file = inChunks(JSON.stringify([{ id: 1 }, { long: [long] }, { id: 3 }]), 1 << 15);
  const found = await valuesBy((add) => eachJsonValue(file, ["$.*"], add));
  expect(found.map(([, , key, { id, long }]) => [key, id ?? long[0].length])).toEqual([
    [0, 1],
    [1, 90],
    [2, 3],
  ]);
});

test("a line keeps its long ids, its large numbers and the words in its texts", () => {
  const parseRecord = recordParser();
  const read = (line) => parseRecord(line, { file: "run.jsonl" });
  expect(read('{"a": [{"id": -1234567890123456}], "b": 1e300}')).toEqual({
    a: [{ id: "-1234567890123456" }],
    b: 1e300,
  });
  expect(read('{"a": NaN, "b": "NaN", "c": 1e999}')).toEqual({ a: null, b: "NaN", c: Number.POSITIVE_INFINITY });
});
