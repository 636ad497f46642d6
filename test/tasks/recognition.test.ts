import { expect, test } from "vitest";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const table = (header, length, rowOf) => `${header}\n${times(length, rowOf).join("\n")}\n`;
const jsonLines = (...records) => ({ "run.jsonl": records.map((record) => JSON.stringify(record)).join("\n") });
const sentence = (row) => `the crew${row} paints the hull${row} red`;

test.each([
  ["sentences", table("y_true,y_pred", 4, (row) => `${sentence(row)},${sentence(row)}${row ? "" : " again"}`), "text"],
  ["sentences that all match", table("label,predict", 4, (row) => `${sentence(row)},${sentence(row)}`), "text"],
  [
    "five outputs for each sentence",
    table("target,prediction", 20, (row) => `${sentence(row % 4)},${sentence(row)} x`),
    "text",
  ],
  ["short answers", table("gold,prediction", 30, (row) => `town${row},${row % 3 ? "town" : "city"}${row}`), "text"],
  [
    "a summary and its generated twin",
    table("summary,generated_summary", 4, (row) => `${sentence(row)},the crew paints`),
    "text",
  ],
  [
    "classes with long names",
    table("y_true,y_pred", 20, (row) => `${sentence(row % 3)},${sentence(row % 2)}`),
    "classification",
  ],
  [
    "one row of each long-named class",
    table("y_true,y_pred", 30, (row) => `${sentence(row)},${sentence(row & ~1)}`),
    "classification",
  ],
  ["tags between spaces", "y_true,y_pred\nB-PER I-PER O,B-PER O O\nO O B-LOC,O O B-LOC\n", "entities"],
  ["tags without types", jsonLines({ labels: ["O", "B", "I"], predictions: ["O", "B", "O"] }), "entities"],
  ["cell types", "y_true,y_pred\nB-cell,B-cell\nT-cell,B-cell\n", "classification"],
  ["blood types", "y_true,y_pred\nO,O\nB,B\nB,O\nA,A\n", "classification"],
  ["grades that forgive", "target,prediction,correct\nD,(D),1\nC,C,1\nA,B,0\n", "benchmark"],
  ["grades that are the exact match", "target,prediction,correct\nD,A,0\nC,C,1\nA,D,0\n", "classification"],
  ["grades of probabilities", "y_true,y_pred,correct\n1,1.0,1\n1,0.8,1\n0,0.1,1\n0,0.7,0\n", "classification"],
  [
    "a judge's score",
    table("reference,response,llm_judge_score", 4, (row) => `${sentence(row)},${sentence(row)},${row + 1}`),
    "benchmark",
  ],
])("a table of %s", async (_, input, task) => {
  expect((await reportOf(input)).task).toBe(task);
});

test("`task` overrides the content", async () => {
  expect((await runOf("y_true,y_pred\nB-PER,B-PER\nI-PER,O\nO,O\n", { task: "classification" })).classes).toHaveLength(
    3,
  );
});

test("an export of ragas is about its scores, a team's own among them", async () => {
  const { definitions, runs } = await reportOf(
    table(
      "user_input,response,reference,faithfulness,noise_sensitivity(mode=relevant),my_tone",
      4,
      (row) => `q${row},${sentence(row)},${sentence(row)},${row / 4},0.1,1`,
    ),
  );
  expectValues(valuesOf(runs[0]), { faithfulness: 0.375, my_tone: 1 });
  expect(definitions.slice(0, 3).map(({ better }) => better)).toEqual(["higher", "lower", "neither"]);
});

test("a model's raw answers are not published as classes", async () => {
  expect(
    await refusalOf(
      table("label,prediction", 12, (row) => `${row % 2 ? "yes" : "no"},${row % 3 ? sentence(row) : "yes"}`),
    ),
  ).toMatch(/8 different sentences/);
});

test("a column that is no prediction is named", async () => {
  expect(await refusalOf("gold,a_pred,b_pred\nx,x,TODO\ny,x,TODO\n")).toContain('"b_pred"');
});

// Three labels: news is found twice with one false alarm, sport once of twice, and food never.
const LABELS = { f1_micro: 6 / 9, f1_macro: (4 / 5 + 2 / 3 + 0) / 3, accuracy: 2 / 4 };
const TRUTHS = [["news", "sport"], ["news"], ["food"], ["sport"]];
const ANSWERS = [["sport", "news"], ["news"], ["news"], []];
const hot = (labels) => ["food", "news", "sport"].map((label) => Number(labels.includes(label)));
const quoted = (labels) => labels.map((label) => `'${label}'`).join(", ");
const spelt = (write) => table("labels,predictions", 4, (row) => `"${write(TRUTHS[row])}","${write(ANSWERS[row])}"`);

test.each([
  ["JSON", jsonLines(...times(4, (row) => ({ labels: TRUTHS[row], predictions: ANSWERS[row] })))],
  ["Python", spelt((labels) => `[${labels.map((label) => `'${label}'`).join(", ")}]`)],
  ["multi-hot lists", spelt((labels) => `[${hot(labels).join(", ")}]`)],
  ["NumPy", spelt((labels) => `[${hot(labels).join(". ")}.]`)],
  [
    "scores",
    jsonLines(
      ...times(4, (row) => ({ labels: hot(TRUTHS[row]), y_score: hot(ANSWERS[row]).map((own) => 0.2 + own / 2) })),
    ),
  ],
  ["tuples", spelt((labels) => `(${quoted(labels)}${labels.length === 1 ? "," : ""})`)],
  ["sets", spelt((labels) => (labels.length ? `{${quoted(labels)}}` : "set()"))],
  ["NumPy's strings", spelt((labels) => `[${labels.map((label) => `np.str_('${label}')`).join(", ")}]`)],
  ["arrays", spelt((labels) => `array([${quoted(labels)}], dtype='<U5')`)],
  ["NumPy's booleans", spelt((labels) => `[${hot(labels).map((own) => (own ? "np.True_" : "np.False_"))}]`)],
  ["tensors", spelt((labels) => `tensor([${hot(labels).join("., ")}.], device='cuda:0')`)],
  ["bare flags", spelt((labels) => hot(labels).join())],
  ["bars", spelt((labels) => labels.join("|"))],
  ["commas", spelt((labels) => labels.join(", "))],
  ["semicolons", spelt((labels) => labels.join("; "))],
])("several labels in a cell, as %s", async (_, input) => {
  expectValues(valuesOf(await runOf(input)), LABELS);
});

test("a class whose name holds a semicolon is one class, and `classes` names multi-hot places", async () => {
  expect((await runOf("y_true,y_pred\nR&D; other,sales\nsales,sales\n")).classes).toHaveLength(2);
  const named = await runOf({
    "report.yaml": "runs: {m: run.csv}\nclasses: [food, news, sport]",
    "run.csv": spelt((labels) => `[${hot(labels)}]`),
  });
  expect(named.classes.map(({ label, support }) => [label, support])).toEqual([
    ["food", 1],
    ["news", 2],
    ["sport", 2],
  ]);
});

test.each([
  [
    "numbered tags",
    jsonLines({ labels: [0, 0, 3], predictions: [0, 0, 3] }, { labels: [0, 2, 2, 0], predictions: [0, 2, 0, 0] }),
    /task: entities/,
  ],
  ["lists of two lengths", jsonLines({ labels: [0, 1, 1], predictions: [0, 1] }), /list of 2 items/],
])("%s are no sets of labels", async (_, input, message) => {
  expect(await refusalOf(input)).toMatch(message);
});

const transcripts = (write) => ({
  "report.yaml": "truth: ref.txt\nruns: {m: hyp.txt}",
  "ref.txt": [
    ["a1", "go on now then"],
    ["a2", "stop right there please"],
  ]
    .map(write)
    .join("\n"),
  "hyp.txt": [
    ["a2", ""],
    ["a1", "go in now then"],
  ]
    .map(write)
    .join("\n"),
});

test.each([
  ["Kaldi", ([id, text]) => `${id} ${text}`.trim()],
  ["sclite", ([id, text]) => `${text} (${id})`],
])("%s's ids join the lines, and are no words", async (_, write) => {
  const { primary, runs } = await reportOf(transcripts(write));
  expect([primary, runs[0].metrics.wer.value]).toEqual(["wer", 5 / 8]);
});

test("text in brackets is text, unless its file says that it is a list", async () => {
  const same = ["[noise]", '["Yes"]', "[1, 2]", "a list"].map((text) => ({ reference: text, hypothesis: text }));
  expect((await runOf(jsonLines(...same))).metrics.wer.value).toBe(0);
  const mixed = jsonLines(
    { reference: ["go on", "go ahead"], hypothesis: "go ahead" },
    { reference: "stop", hypothesis: "stop" },
  );
  expect((await runOf(mixed)).metrics.exact_match.value).toBe(1);
});

test("in Thai each character is a word of ROUGE and token F1", async () => {
  // Six characters of the reference's nine.
  expectValues(valuesOf(await runOf("reference,hypothesis\nสวัสดีค่ะ,สวัสดี\n")), { rouge1: 0.8, token_f1: 0.8 });
});

test("outputs in capitals get a warning, unless the references are too", async () => {
  const codesWith = async (reference) => warningCodes(await runOf(`reference,hypothesis\n${reference},GO ON NOW\n`));
  expect([await codesWith("Go on now"), await codesWith("GO IN NOW")]).toEqual([["case-differs"], []]);
});

test.each([
  ["classification", table("crop,guess", 40, (row) => `c${row % 3},c${(row + Number(row > 35)) % 3}`), "accuracy", 0.9],
  [
    "classification",
    table("churned,risk", 40, (row) => `${row % 2},${0.25 + (row % 2) / 2 + row / 1000}`),
    "roc_auc",
    1,
  ],
  ["regression", table("rooms,price,appraisal", 40, (row) => `${row % 5},${100.5 + row},${101.5 + row}`), "mae", 1],
  ["text", table("machine,human", 8, (row) => `the crew${row} paints the hull${row},${sentence(row)}`), "wer", 1 / 6],
  [
    "experiment",
    table("version,retained", 40, (row) => `${row % 2 ? "b" : "a"},${Number(row % 4 < 2)}`),
    "cr_per_impression",
    0.5,
  ],
  ["benchmark", table("prompt,helpful", 40, (row) => `q${row},${Number(row % 4 > 0)}`), "helpful", 0.75],
])("the advice for unknown columns gives a %s report (%#)", async (task, input, metric, value) => {
  const advice = (await refusalOf(input)).split("\n").find((line) => line.includes(`--task ${task} `));
  const columns = Object.fromEntries([...advice.matchAll(/--column (\w+)=(\S+)/g)].map((match) => match.slice(1)));
  expectValues(valuesOf(await runOf(input, { task, columns })), { [metric]: value });
});

test("the advice for texts goes by their names before their likeness", async () => {
  const row = (at) => `${sentence(at)} all day,${sentence(at)} all,the crew paints it`;
  expect(await refusalOf(table("Text,Generated (ST),Original", 8, row))).toContain(
    'truth=Original --column prediction="Generated (ST)"',
  );
});

test("models of another target are no runs of this one", async () => {
  const input = "true_size,true_hue,pred_size_a,pred_size_b,pred_hue_a,pred_hue_b\n1,2,1,2,2,2\n2,1,2,2,1,2\n";
  const { runs } = await reportOf(input, { columns: { truth: "true_hue" } });
  expect(runs.map(({ id }) => id)).toEqual(["hue_a", "hue_b"]);
});

test("a TSV without quoting may open a text with a quotation mark, and a table of audio is about WER", async () => {
  const { primary, runs } = await reportOf({
    "run.tsv":
      'audio\ttext\tpred_text\na\t"Go on" he said\t"Go on" she said\nb\tstop it right now\tstop it right now\n',
  });
  expect([primary, runs[0].metrics.wer.value]).toEqual(["wer", 1 / 8]);
});
