import fc from "fast-check";
import { expect, test } from "vitest";
import { readDelimited } from "../../src/io/csv/delimited.ts";
import { DiskFile } from "../../src/io/disk-file.ts";
import { readDecimal } from "../../src/io/scan/plain-decimal.ts";
import { Utf8Bytes } from "../../src/io/scan/utf8-bytes.ts";
import { en } from "../../src/locales/en/index.ts";
import { allSaid } from "../../src/locales/phrases.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { Roles } from "../../src/table/roles/roles.ts";
import { joinRows } from "../../src/table/rows/join.ts";
import { asText, cellText } from "../../src/table/table.ts";
import { readCocoJson } from "../../src/tasks/detection/read/files/coco-json.ts";
import { folderWith } from "../support/files.ts";

/** The number that the fast path makes of the whole text, if it makes one. */
function quickly(text) {
  const [bytes, into] = [new Utf8Bytes(), new Float64Array(1)];
  bytes.hold(`${text}\n`);
  return readDecimal(bytes, 0, into, 0) === text.length ? into[0] : undefined;
}

const misread = (texts) => texts.filter((text) => !Object.is(quickly(text) ?? Number(text), Number(text)));

test("numbers as programs write them are read quickly, and as Number reads them", () => {
  const random = seededRandom(1);
  const texts = Array.from({ length: 20_000 }, () => (random() - 0.5) * 10 ** (4 - 60 * random() ** 4)).flatMap(
    (value) => [
      ...[String(value), value.toExponential(18), value.toFixed(6), value.toFixed(20)],
      ...[value.toPrecision(15), String(Math.fround(value)), value.toExponential(7).toUpperCase()],
    ],
  );
  expect(misread(texts)).toEqual([]);
  expect(texts.filter((text) => quickly(text) === undefined).length).toBeLessThan(texts.length / 1000);
});

test("so are those at and beside the halfway point between two doubles", () => {
  const halfway = fc
    .tuple(
      fc.bigInt(2n ** 52n, 2n ** 53n - 1n),
      fc.integer({ min: 0, max: 60 }),
      fc.integer({ min: 16, max: 30 }),
      fc.bigInt(-1n, 1n),
    )
    .map(([mantissa, halvings, kept, nudge]) => {
      const digits = String((2n * mantissa + 1n) * 5n ** BigInt(halvings));
      const cut = digits.slice(0, kept);
      return `${BigInt(cut) + nudge}e${digits.length - cut.length - halvings}`;
    });
  expect(misread(fc.sample(halfway, 20_000))).toEqual([]);
});

test("no other text is misread, and possible ids are left alone", () => {
  expect(misread(fc.sample(fc.stringMatching(/^[-+.\d\deE/:é]{1,8}$/), 20_000))).toEqual([]);
  expect(["007", "-01", "1234567890123456", "", ".", "1e"].map(quickly)).toEqual(Array(6).fill(undefined));
});

const CELLS = {
  score: (random) => String(random() * 10 ** (2 - 12 * random() ** 3)),
  rounded: (random) => random().toFixed(2),
  count: (_, row) => String(row),
  label: (random) => ["cat", "狗", " a b ", "1.10", ""][Math.floor(random() * 5)],
  name: (_, row) => `user é${row}`,
};
const ODD_CELLS = [
  ...["", " ", "NA", "007", "12%", "+1", "1e999", "1.5x", " 2.5", "2.5 ", "\u00a0", "1\r", "1\r2", "y_true", "x"],
  ...['""', '"1.5"', '" 1"', '"a,b;c\td"', '"a\nb"', '"a""b"', ' "a"', '"a" ', '5" disk', '"a"b', '"', "1,5"],
];
const ODD_LINES = ["", "# a note", "(5 rows)", "HEADER", "BLANKS", "Total", "a note,,", "1,2,3,4,5"];

/** Long enough for columns to turn into numbers, with its oddities past that point. */
const file = fc
  .record({
    kinds: fc.array(fc.constantFrom(...Object.keys(CELLS)), { minLength: 1, maxLength: 3 }),
    delimiter: fc.constantFrom(",", ",", "\t", ";"),
    end: fc.constantFrom("\n", "\r\n"),
    wrap: fc.constantFrom("_", "_", '"_"', " _"),
    oddCells: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD_CELLS)), { maxLength: 6 }),
    oddLines: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD_LINES)), { maxLength: 2 }),
  })
  .map(({ kinds, delimiter, end, wrap, oddCells, oddLines }) => {
    const random = seededRandom(1);
    const count = Math.max(22_000, kinds.includes("score") ? 0 : Math.ceil(80_000 / kinds.length));
    const rows = Array.from({ length: count }, (_, row) =>
      kinds.map((kind) => wrap.replace("_", CELLS[kind](random, row))),
    );
    for (const [at, cell] of oddCells) rows[count - 1 - (at % 4000)][at % kinds.length] = cell;
    const header = ["y_true", "y_pred", "other"].slice(0, kinds.length).join(delimiter);
    const lines = rows.map((cells) => cells.join(delimiter));
    for (const [at, line] of oddLines)
      lines.splice(
        count - (at % 4000),
        0,
        line.replace("HEADER", header).replace("BLANKS", delimiter.repeat(kinds.length - 1)),
      );
    return [header, ...lines, ""].join(end);
  });

test("the fast path of CSV gives the general parser's table, lines and errors", async () => {
  const read = async (path, usesFastPath) => {
    try {
      const { columns, ...table } = await readDelimited(new DiskFile(path, "run.csv"), undefined, usesFastPath);
      const lines = [0, 1000, 3000].map((back) => columns[0].locationOf(table.rowCount - 1 - back));
      const cells = columns.map(({ numbers, values, codes }) =>
        numbers ? `${numbers}` : `${codes} ${JSON.stringify(values)}`,
      );
      return JSON.stringify([table, lines, cells]);
    } catch (error) {
      return error.message;
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.noShrink(file), async (text) => {
      const path = `${folderWith({ "run.csv": text })}/run.csv`;
      return (await read(path, true)) === (await read(path, false));
    }),
  );
}, 300_000);

test.each(["1.10", "12e3"])("the fast path of CSV keeps the id %s after very many whole ones", async (odd) => {
  const ids = [...Array.from({ length: 60_000 }, (_, row) => String(row)), odd, "60000"];
  const path = `${folderWith({ "run.csv": `id,y_true\n${ids.map((id) => `${id},1\n`).join("")}` })}/run.csv`;
  const [column] = (await readDelimited(new DiskFile(path, "run.csv"))).columns;
  expect([59_999, 60_000, 60_001].map((row) => cellText(column, row))).toEqual(ids.slice(-3));
});

test("the fast path of COCO results gives the streaming parser's boxes and errors", async () => {
  const layouts = [
    '{"image_id":I,"category_id":C,"bbox":[N,N,N,N],"score":N}',
    '{"score": N, "bbox": [N, N, N, N], "id": C, "category_id": C, "file_name": "é 12.jpg", "image_id": I}',
    '{\n "image_id": I,\n "bbox": [\n N,\n N,\n N,\n N\n ],\n "score": N, "score": N,\n "category_id": C\n}',
  ];
  const oddities = ["1e5", "1E-400", "-0", "01", "1.", ".5", "1e", '"2"', "null", "NaN", "1,2", "1e20"];
  const odd = fc.array(fc.tuple(fc.nat(9000), fc.constantFrom(...oddities)), { maxLength: 2 });
  const read = (path, options) =>
    readCocoJson(new DiskFile(path, "run.json"), "run", options).then(
      ({ numbers, image, label, position, labels, images }) =>
        JSON.stringify([`${[numbers, image, label, position]}`, labels, images]),
      (error) => error.message,
    );
  await fc.assert(
    fc.asyncProperty(
      fc.nat(2),
      fc.nat(2),
      odd,
      fc.constantFrom("]", "]", "]", ",]"),
      async (first, second, changes, end) => {
        const random = seededRandom(1);
        const changed = new Map(changes);
        let count = 0;
        const entries = Array.from({ length: 1200 }, (_, at) =>
          layouts[at < 700 ? first : second].replace(
            /[ICN]/g,
            (kind) =>
              changed.get(count++) ??
              { I: at === 1100 && second === 1 ? "12345678901234567891" : at >> 4, C: at % 5, N: random() * 100 }[kind],
          ),
        );
        const path = `${folderWith({ "run.json": `[${entries.join(", ")}${end}` })}/run.json`;
        expect((await read(path, {})) === (await read(path, { longestParsedWhole: 0 }))).toBe(true);
      },
    ),
  );
}, 300_000);

test("ids that are numbers are joined as their text is", () => {
  const ids = fc.uniqueArray(fc.integer({ min: -3, max: 8 }), { minLength: 1, maxLength: 12 });
  const strays = fc.array(fc.constantFrom(0, -0, 1, 0.5, 99, Number.NaN), { maxLength: 1 });
  const joined = (sides, convert) => {
    const [truth, run] = sides.map((own) => {
      const column = { kind: "numbers", name: "id", numbers: Float64Array.from(own), locationOf: (line) => ({ line }) };
      const roles = new Roles({ file: "file", rowCount: own.length, columns: [convert(column)] });
      roles.claimUsual("id");
      return roles;
    });
    try {
      const { runRows, reading, warnings } = joinRows(truth, run);
      return [runRows, ...[reading, ...warnings].map((own) => allSaid(own, en))];
    } catch (error) {
      return error.message;
    }
  };
  const sides = ids.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: 1 }), strays, strays),
  );
  fc.assert(
    fc.property(sides, ([truth, run, inTruth, inRun]) => {
      const both = [truth.concat(inTruth), run.concat(inRun)];
      expect(joined(both, (column) => column)).toEqual(joined(both, asText));
    }),
    { numRuns: 300 },
  );
});
