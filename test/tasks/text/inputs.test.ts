import { expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";

const lines = (...texts) => `${texts.join("\n")}\n`;
const jsonLines = (...records) => lines(...records.map((record) => JSON.stringify(record)));
const pair = (references, outputs, settings = "") => ({
  "report.yaml": `truth: ref.txt\nruns: {model: out.txt}\n${settings}`,
  "ref.txt": references,
  "out.txt": outputs,
});
const figureOf = ({ sections }, id) => sections.flatMap(({ figures }) => figures).find((figure) => figure.id === id);
const SPOKEN = pair(lines("turn the zebra light off", "play something quiet"), lines("turn a zebra off now", ""));

test("two files of sentences are text, and an empty line is an output", async () => {
  const report = await reportOf(SPOKEN);
  expect(report).toMatchObject({
    task: "text",
    primary: "chrf",
    runs: [{ count: 2, metrics: { wer: { value: 6 / 8 } } }],
  });
  expect(report.findings.map(({ code }) => code)).toContain("empty-outputs");
});

test("no text is published without show", async () => {
  expect(JSON.stringify(await reportOf(SPOKEN))).not.toContain("zebra");
  const onlyOutput = await reportOf(pair("turn the zebra off\n", "turn it off\n", "show: [output]"));
  expect(JSON.stringify(onlyOutput)).not.toContain("zebra");
});

test("with show, one of the run's own segments is worked through", async () => {
  const run = await runOf(pair("we saw a red fox\n", "we saw saw a fox\n", "show: [reference, output]"));
  const [, { lines: ngrams }] = figureOf(run, "ngrams").passages;
  expect(ngrams[0].label).toBe("1-grams: 4/5");
  expect(ngrams[0].pieces.map(({ tone }) => tone)).toEqual(["match", "match", "extra", "match", "match"]);
  const aligned = figureOf(run, "alignment").passages[0].lines.map(({ pieces }) =>
    pieces.map(({ text }) => text).join(" "),
  );
  expect(aligned).toEqual(["we saw – a red fox", "we saw saw a – fox"]);
  expect(run.mistakes[0].shown).toEqual({ reference: "we saw a red fox", output: "we saw saw a fox" });
});

test.each([
  ["JSON", { "run.jsonl": jsonLines({ references: ["Yes, it is", "no"], prediction: "yes, it is" }) }],
  ["Python", `references,prediction\n"['Yes, it is', 'no']","yes, it is"\n`],
  ["NumPy", `references,prediction\n"['Yes, it is' 'no']","yes, it is"\n`],
  ["numbered columns", 'ref1,ref2,hypothesis\nnot at all,"Yes, it is","yes, it is"\n'],
  ["SQuAD", { "run.jsonl": jsonLines({ answers: { text: ["no", "Yes, it is"] }, prediction_text: "yes, it is" }) }],
])("several references, as %s writes them", async (_, files) => {
  expect(valuesOf(await runOf(files))).toMatchObject({ exact_match: 1, wer: 1 / 3 });
});

test("a transcript's brackets are not a list", async () => {
  const report = await reportOf("reference,hypothesis\n[noise],noise\n[cough] hello [noise],[cough] hello [noise]\n");
  expect(report).toMatchObject({ primary: "wer", runs: [{ metrics: { wer: { value: 1 / 4 } } }] });
});

test("a last row with an empty output is not taken for a note", async () => {
  const run = await runOf('reference,hypothesis\na b,a b\na b,a b\n"c\nd",c\nthe very end,\n');
  expect(run.count).toBe(4);
});

test("Chinese is scored by character", async () => {
  const report = await reportOf("reference,hypothesis\n北京大学。,北京\n");
  expect(report.primary).toBe("cer");
  expect(valuesOf(report.runs[0])).toMatchObject({ cer: 3 / 5, cer_normalized: 2 / 4, token_f1: 2 / 3, rouge1: 2 / 3 });
  expect(report.runs[0].readings.find(({ subject }) => subject === "BLEU").source).toContain("tok:zh");
});

test("folders of transcripts pair by name", async () => {
  const files = {
    "ref/a.txt": "one two\nthree\n",
    "ref/b.txt": "four",
    "out/a.txt": "one two three",
    "out/b.txt": "for",
  };
  const run = await runOf({ "report.yaml": "task: text\ntruth: ref\nruns: {model: out}", ...files });
  expect(run).toMatchObject({ count: 2, metrics: { wer: { value: 1 / 4 } } });
});

const distinct = Array.from({ length: 30 }, (_, line) => `a red${line} fox${line} ran${line}`);
test.each([
  ["text-is-tokenized", pair(lines(...distinct), lines(...distinct.map((line) => `${line} .`)))],
  ["no-spaces", pair("きょうはとてもさむいですね\n", "きょうはさむいですね\n", "tokenize: 13a")],
  ["unicode-differs", pair("un café noir\n", "un cafe\u0301 noir\n", "task: text")],
  ["unicode-differs", pair("go on now\n", "go\u00a0on now\n", "task: text")],
  ["empty-references", pair("go on now\n\n", "go on\nstop\n")],
])("warns of %s", async (code, files) => {
  expect(warningCodes(await runOf(files))).toEqual([code]);
});

test.each([
  [
    pair(lines("go on now", "stop it now"), lines("go on")),
    /out\.txt: it has 1 line and ref\.txt has 2.*ref\.txt, line 2/,
  ],
  [pair("go on now\n", `${"a".repeat(300_001)}\n`), /out\.txt, line 1: the text has 300,001 characters/],
  [{ "report.yaml": "task: text\nruns: {a: out.txt}", "out.txt": "go on now\n" }, /no references.*\n.*--truth/],
  [
    { "run.jsonl": jsonLines({ reference: "go on now", hypothesis: [4, 7] }) },
    /line 1: "hypothesis" holds a list of 2/,
  ],
  [pair("go on now\n", "go\n", "show: [input]"), /no column "input"/],
])("refusal %#", async (files, message) => {
  expect(await refusalOf(files)).toMatch(message);
});

test("the library compares runs pair by pair", () => {
  const truth = { references: [["go on, now", "go"], ["stop it"]] };
  const runs = { old: { prediction: ["no", ""] }, new: { prediction: ["go on, now", "stop"] } };
  const report = evaluate({ task: "text", truth, runs, primary: "token_f1" });
  expect(report.runs[1].metrics.token_f1.value).toBeCloseTo(5 / 6, 12);
  expect(report.comparisons.find(({ metric }) => metric === "token_f1")).toMatchObject({ paired: true, improved: 2 });
});

test("BLEU counts the characters of a script without spaces", async () => {
  const run = await runOf(pair("きょうはさむいですね\n", "きょうはさむいです\n"));
  expect(run.metrics.bleu.value).toBeCloseTo(Math.exp(1 - 10 / 9), 12);
});

test.each([
  ["chrf", "chrf spread bleu one-segment-ngrams rouge error-rates one-segment-alignment answers"],
  ["wer", "error-rates one-segment-alignment spread chrf bleu one-segment-ngrams rouge answers"],
  ["bleu", "bleu one-segment-ngrams spread chrf rouge error-rates one-segment-alignment answers"],
])("with %s as the primary metric, its section leads", async (primary, order) => {
  const [references, outputs] = ["sat on the", "sat by a"].map((words) => lines(`the cat ${words} mat today`));
  const { sections } = await runOf(pair(references, outputs, `primary: ${primary}`));
  const expected = order.split(" ");
  expect(sections.map(({ id }) => id).filter((id) => expected.includes(id))).toEqual(expected);
  expect(sections.filter(({ place }) => place === "main").map(({ id }) => id)).toEqual([expected[0]]);
});
