import { expect, test } from "vitest";
import { seededRandom } from "../../src/stats/random.ts";
import { refusalOf, reportOf, valuesOf } from "../support/files.ts";

const random = seededRandom(3);
const rows = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const csvOf = (pairs) => `y_true,y_pred\n${pairs.join("\n")}\n`;
const apart = (pairs) => ({
  "report.yaml": "truth: truth.csv\nruns: {m: run.csv}",
  "truth.csv": `id,y_true\n${pairs.map(([truth], at) => `${at},${truth}`).join("\n")}`,
  "run.csv": `id,y_pred\n${pairs.map(([, prediction], at) => `${at},${prediction}`).join("\n")}`,
});

const SECTIONS = [
  ["1.1", "1.10"],
  ["1.10", "1.1"],
  ["1.2", "1.2"],
  ["1.1", "1.1"],
];
const code = () => `${250 + Math.floor(random() * 30)}.${1 + Math.floor(random() * 12)}`;
const DIAGNOSES = rows(3000, code).map((own) => [own, random() < 0.4 ? own : code()]);

test.each([
  ["section numbers", csvOf(SECTIONS)],
  ["versions of which one is only predicted", csvOf(["1.1,1.10", "1.2,1.2", "1.1,1.1"])],
  ["versions of which one is never predicted", csvOf(["1.10,1.1", "1.2,1.2", "1.9,1.9"])],
  ["hundreds of codes", csvOf(DIAGNOSES)],
  ["hundreds of codes in two files", apart(DIAGNOSES)],
  ["JSON's strings", { "run.json": JSON.stringify(SECTIONS.map(([y_true, y_pred]) => ({ y_true, y_pred }))) }],
])("%s are not taken for a regression", async (_, files) => {
  expect(await refusalOf(files)).toMatch(
    /holds "\d+\.10", and "\d+\.1" occurs too.*task: classification.*task: regression/s,
  );
});

test("`task` settles what they are", async () => {
  const as = async (task, pairs) =>
    valuesOf((await reportOf({ "report.yaml": `runs: {m: run.csv}\ntask: ${task}`, "run.csv": csvOf(pairs) })).runs[0]);
  expect((await as("classification", SECTIONS)).accuracy).toBe(0.5);
  expect((await as("classification", DIAGNOSES)).accuracy).toBe(DIAGNOSES.filter(([a, b]) => a === b).length / 3000);
  expect((await as("regression", SECTIONS)).mae).toBe(0);
});

const eitherWay = (number) => (random() < 0.5 ? number.toFixed(2) : String(Number(number.toFixed(2))));
const amounts = (write) =>
  rows(4000, () => 1 + 9 * random()).map((own) => [eitherWay(own), write(own + random() - 0.5)]);

test.each([
  [
    "2 and 2.0",
    [
      [2, "2.0"],
      ["2.0", 2.5],
      [2.5, 2],
      [3.25, 3.25],
    ],
    csvOf,
  ],
  [
    "a format for each column",
    [
      [1.5, "1.50"],
      [2.25, "2.50"],
      [2.5, "2.25"],
    ],
    csvOf,
  ],
  [
    "a few measurements",
    [
      [1.5, 1.42],
      ["1.50", 1.61],
      [2.25, 2.3],
    ],
    csvOf,
  ],
  ["thousands of values, written both ways", amounts(eitherWay), csvOf],
  ["many exact zeros", [...amounts(eitherWay), ...rows(4000, () => [0, 0])], csvOf],
  ["thousands of values in two files", amounts((own) => own.toFixed(2)), apart],
])("a regression with %s is read", async (_, pairs, filesOf) => {
  const mae = pairs.reduce((total, [truth, prediction]) => total + Math.abs(truth - prediction), 0) / pairs.length;
  expect(valuesOf((await reportOf(filesOf(pairs))).runs[0]).mae).toBeCloseTo(mae, 10);
});
