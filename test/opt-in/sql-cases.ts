import { seededRandom } from "../../src/stats/random.ts";

const random = seededRandom(7);
const pick = (...values) => values[Math.floor(random() * values.length)];
const chance = (share) => Number(random() < share);
const rows = (count, make) => Array.from({ length: count }, (_, row) => make(row));
const sigmoid = (logit) => 1 / (1 + Math.exp(-logit));
const logit = (spread) => spread * Math.log(random() / random());

/** A tenth of the scores are a hair from the cut or on it, where rounding would change the prediction. */
const scoreAround = (cut, otherwise) => (chance(0.1) ? cut + pick(-1e-5, -1e-9, 0, 1e-9, 1e-5) : otherwise);

function scored(cut, count = 20_000) {
  return rows(count, () => {
    const y_score = scoreAround(cut, sigmoid(logit(1.5)));
    return { y_true: chance(y_score), y_score, region: pick("north", "south", "O'Hara", ""), noise: random() };
  });
}

function visits(shape) {
  return rows(8000, () => {
    const user = Math.floor(random() * 1500);
    const impressions = pick(1, 2, 5);
    const clicks = Math.floor(random() * (impressions + 1) * ((user % 7) / 7));
    const device = chance(0.05) ? "tablet" : ["phone", "desktop"][user % 2];
    return shape({
      user,
      group: ["control", "b", "c"][user % 3],
      impressions,
      clicks,
      conversions: clicks && chance(0.3),
      device,
    });
  });
}

/** `scores` names the columns whose error from rounding is checked. With `blind`, the query is written without a sample of the rows. */
export const CASES = [
  { name: "a score, with slices", yaml: "slices: [region]", rows: scored(0.5), scores: ["y_score"] },
  {
    name: "32-bit scores on the threshold",
    floats: ["y_score"],
    yaml: "threshold: 0.7",
    rows: Array.from({ length: 600 }, (_, at) => ({ y_true: Number(at % 7 < 3), y_score: (1 + (at % 9)) / 10 })),
  },
  {
    name: "two digits, and a threshold between them",
    yaml: "threshold: 0.3333",
    digits: 2,
    rows: scored(0.3333),
    scores: ["y_score"],
  },
  { name: "a threshold at a power of ten", yaml: "threshold: 0.1", digits: 2, rows: scored(0.1), scores: ["y_score"] },
  {
    name: "an overconfident model, with scores down to 1e-200, and 0 and 1",
    rows: rows(3000, () => ({ label: chance(0.5) })).map(({ label }, row) => ({
      label,
      score: row < 300 ? row % 2 : 10 ** (-150 * random() - 50 * (1 - label)),
    })),
    scores: ["score"],
    mostChangeInAuc: 1e-4,
  },
  {
    name: "a rare class with tiny scores",
    digits: 3,
    rows: rows(20_000, () => ({ label: chance(0.01) })).map(({ label }) => ({
      label,
      score: sigmoid(logit(2) - 14 + 3 * label),
    })),
    scores: ["score"],
  },
  {
    name: "logits cut at 0",
    yaml: "threshold: 0",
    digits: 2,
    rows: rows(5000, () => scoreAround(0, logit(2))).map((score) => ({ label: chance(sigmoid(score)), score })),
    scores: ["score"],
  },
  {
    name: "awkward names, missing cells, and no sample",
    yaml: `columns: {truth: 'is "bad"', score: "p'); --", id: order, split: none}\nslices: [select]\nmissing: skip\npositive: fraud`,
    blind: true,
    rows: scored(0.5, 5000).map(({ y_true, y_score, region }, order) => ({
      order,
      'is "bad"': chance(0.02) ? "" : ["fine", "fraud"][y_true],
      "p'); --": chance(0.02) ? pick("", "NaN") : y_score,
      select: region,
    })),
    scores: ["p'); --"],
  },
  {
    name: "sample weights, on rows that are counted already",
    yaml: "columns: {count: n}",
    digits: 2,
    rows: scored(0.5, 5000).map((row) => ({ ...row, sample_weight: pick(0.5, 1, 10), n: pick(0, 1, 7) })),
    scores: ["y_score"],
  },
  {
    name: "32-bit weights, short and long",
    floats: ["sample_weight"],
    digits: 2,
    rows: scored(0.5, 5000).map((row) => ({ ...row, sample_weight: Math.fround(pick(1 / 3, 2 / 7, 9.9e-9, 1.23e12)) })),
  },
  {
    name: "NA among the numbers that `where` reads",
    yaml: 'where: amount != "" and amount < 30',
    digits: 2,
    rows: scored(0.5, 5000).map((row) => ({ ...row, amount: pick(5, 20, 80, "NA", "null") })),
  },
  {
    name: "three classes whose scores nearly tie",
    digits: 2,
    rows: rows(5000, () => {
      const [p_ant, p_bee] = [0.3 + random() / 15, 0.3 + random() / 15];
      return { label: pick("ant", "bee", "cow"), p_ant, p_bee, p_cow: 1 - p_ant - p_bee };
    }),
    scores: ["p_ant", "p_bee", "p_cow"],
  },
  {
    name: "a score for each of two classes",
    yaml: "threshold: 0.9",
    digits: 2,
    rows: scored(0.9, 5000).map(({ y_true, y_score }) => ({ y_true, p0: 1 - y_score, p1: y_score })),
  },
  {
    name: "several labels a row",
    yaml: "columns: {truth: [a, b], score: [p, q]}",
    digits: 2,
    rows: rows(5000, () => ({ a: chance(0.5), b: chance(0.2), p: 0.4 + random() / 5, q: 0.4 + random() / 5 })),
  },
  {
    name: "two models in one table",
    runs: (file) =>
      `{old: {file: ${file}, columns: {prediction: old}}, new: {file: ${file}, columns: {prediction: new}}}`,
    rows: rows(5000, () => ({ label: pick("a", "b", "c"), old: pick("a", "b"), new: pick("a", "b", "c") })),
  },
  {
    name: "a team's metrics, months and `where`",
    yaml: `columns: {time: at}
period: month
slices: [at]
where: region != "" and (fp or amount < 30)
metrics: {lost: {formula: sum(amount * fn) / n, better: lower}, spread: {formula: sum(fn_c ^ 2), better: lower}}`,
    digits: 2,
    rows: scored(0.5).map((row) => ({
      ...row,
      amount: pick(5, 20, 80),
      at: new Date(Date.UTC(2026, 0, 1) + Math.floor(random() * 7e6) * 1000).toISOString(),
    })),
  },
  { name: "an experiment by user, with `where`", yaml: 'where: device != "tablet"', rows: visits((row) => row) },
  {
    name: "an experiment by impression",
    yaml: "slices: [device]",
    rows: visits(({ group, clicks, conversions, device }) => ({
      group,
      clicked: clicks > 0,
      converted: conversions > 0,
      device,
    })),
  },
  {
    name: "an experiment with a split that is not named",
    rows: visits(({ user, ...row }) => ({ ...row, split: user % 5 ? "test" : "train" })),
  },
  {
    name: "an experiment by user, with a split that is not named",
    rows: visits((row) => ({ ...row, split: row.user % 5 ? "test" : "train" })),
  },
  {
    name: "an experiment whose users have training rows, which `where` leaves out",
    yaml: 'columns: {split: none}\nwhere: split != "train"',
    rows: visits((row) => ({ ...row, split: pick("train", "val", "test") })),
  },
  { name: "an experiment by row", rows: visits(({ user, ...row }) => row) },
  { name: "an experiment by user", yaml: "slices: [device]", rows: visits((row) => row) },
  {
    name: "an experiment by user, from yes and no, with gaps and no sample",
    yaml: "columns: {group: group, unit: who, clicks: hit, count: n}\nmissing: skip",
    blind: true,
    rows: visits(({ user, group, clicks }) => ({
      who: chance(0.02) ? "" : `u${user}`,
      group,
      hit: chance(0.02) ? "" : ["no", "yes"][Math.sign(clicks)],
      n: pick(0, 1, 3),
    })),
  },
  {
    name: "an impossible row among a user's others",
    rows: [
      ...visits((row) => row),
      { user: 6, group: "control", impressions: 1, clicks: 2, conversions: 0, device: "phone" },
    ],
    refusal: /more clicks than impressions: 2 of 1/,
  },
];

/** 200 cases, twice. The mistakes come in runs of ten rows. */
function answered(task, role, name, cellAt) {
  const rowAt = (at) => ({
    t: at % 4,
    o: (at + Number(Math.floor(at / 10) % 3 === 0)) % 4,
    "a, b": 1,
    [name]: cellAt(at),
  });
  return { task, role, name, columns: "truth: t, prediction: o", rows: rows(400, rowAt) };
}

function shown(role, name, cellAt) {
  const rowAt = (at) => ({
    g: "ab"[Math.floor(at / 10) % 2],
    c: Number(Math.floor(at / 10) % 3 === 0),
    [name]: cellAt(at),
  });
  return { task: "experiment", role, name, columns: "group: g, clicks: c", rows: rows(400, rowAt) };
}

const tens = (at) => Math.floor(at / 10);
const part = (at) => (at < 50 ? "train" : "test");

/** Tables with a column that a report of the rows uses unasked. */
export const UNNAMED = [
  ...["classification", "regression"].flatMap((task) => [
    answered(task, "split", "Data_Split", part),
    answered(task, "weight", "sample_weight", (at) => 1 + (tens(at) % 3)),
    answered(task, "cluster", "patient_id", tens),
    answered(task, "run", "model", (at) => (at < 200 ? "forest" : "tree")),
  ]),
  answered("classification", "cluster", "id", tens),
  answered("classification", "fold", "fold", (at) => tens(at) % 7),
  {
    ...answered("regression", "count", "n", tens),
    rows: rows(400, (at) => ({ t: at % 4, o: at % 3, n: 1 + (at % 6) })),
  },
  shown("unit", "user_id", tens),
  shown("impressions", "views", () => 3),
  shown("split", "split", part),
];

function identified(name, cellsAt, more = {}) {
  const { rows: plain } = answered("classification", "id", "id", tens);
  return { name, rows: plain.map(({ t, o }, at) => ({ y_true: t, y_pred: o, ...cellsAt(at) })), ...more };
}

const half = (at) => (at < 200 ? "a" : "b");
const AS_CLUSTER = ["cluster: id", "cluster: none"];

/** Tables with an id. One with `remedies` is refused. The last of those keeps the result, and the others need a new one. */
export const IDS = ["classification", "regression"].flatMap((task) =>
  [
    identified("ids that recur", (at) => ({ id: tens(at) }), { remedies: AS_CLUSTER }),
    identified("named ids that recur, with no sample", (at) => ({ "o'k": `k${tens(at)}` }), {
      columns: `truth: y_true, prediction: y_pred, id: "o'k"`,
      blind: true,
      remedies: [`cluster: "o'k"`, "cluster: none"],
    }),
    identified("pairs that recur", (at) => ({ a: tens(at) % 8, b: tens(at) % 5 }), {
      columns: "id: [a, b]",
      remedies: ["cluster: [a, b]", "cluster: none"],
    }),
    identified("ids in two splits that are scored", (at) => ({ id: at % 200, split: at < 200 ? "val" : "test" }), {
      remedies: AS_CLUSTER,
    }),
    identified("ids that recur in the test split", (at) => ({ id: tens(at), split: part(at) }), {
      remedies: AS_CLUSTER,
    }),
    identified("repeated folds", (at) => ({ id: at % 200, fold: half(at) + (at < 200 ? at % 5 : tens(at) % 5) }), {
      columns: "fold: fold, unit: none",
      remedies: ["id: none"],
    }),
    identified("unique ids in folds", (at) => ({ id: at, fold: at % 5 }), { columns: "fold: fold, id: id" }),
    identified("unique pairs", (at) => ({ a: tens(at), b: at % 10 }), { columns: "id: [a, b]" }),
    identified("empty ids", (at) => ({ id: [at, "", "NA"][at % 3] })),
    identified("named ids, empty for half the classes", (at) => ({ id: at % 2 ? `k${at}` : "" }), {
      columns: "id: id",
    }),
    identified("one id in all rows", () => ({ id: 7 })),
    identified("each id once in each run", (at) => ({ id: at % 200, model: half(at) }), { columns: "run: model" }),
    identified("each id once after `where`", (at) => ({ id: at % 200, site: half(at) }), { where: 'site == "a"' }),
    identified("ids that recur among training rows", (at) => ({ id: at < 50 ? tens(at) : at - 50, split: part(at) })),
  ].map((example) => ({ ...example, task })),
);
