// Simulated data for each task. `draw` makes one unit with two runs' answers to it, and `studyOf` evaluates a list of them.
// `gap` scales how much better the second run is. At 0 the runs are equally good.

import { evaluate } from "../../dist/evaluate/evaluate.js";
import { withTeamMetrics } from "../../dist/project/team/extend-study.js";
import { binomial, normal, poisson, seededRandom } from "../../dist/stats/random.js";
import { columnOf } from "../../dist/table/build/column-builder.js";
import { unitsOf as detectionUnits } from "../../dist/tasks/detection/units.js";
import { Entries } from "../../dist/tasks/ranking/read/entries.js";
import { RankingStudy } from "../../dist/tasks/ranking/read/study.js";
import { taskCalled } from "../../dist/tasks/registry.js";
import { countPixels } from "../../dist/tasks/segmentation/read/pixel-counts.js";
import { segmentationStudy } from "../../dist/tasks/segmentation/read/study.js";
import { Coverage } from "./tally.mjs";

const RUNS = ["old", "new"];
export const logistic = (x) => 1 / (1 + Math.exp(-x));
export const times = (length, make) => Array.from({ length }, (_, place) => make(place));
const apart = (first, second, gap) => [first, first + gap * (second - first)];

/** Draws one of `count` classes, whose sizes fall as a power of their rank. */
function zipf(count, power) {
  let total = 0;
  const edges = times(count, (rank) => {
    total += (rank + 1) ** -power;
    return total;
  });
  return (random) => {
    const chance = total * random();
    return edges.findIndex((edge) => chance < edge);
  };
}

export function tableOf(records) {
  const locationOf = (row) => ({ file: "simulated", line: row + 2 });
  const columns = Object.keys(records[0]).map((name) =>
    columnOf(
      name,
      records.map((record) => String(record[name])),
      locationOf,
    ),
  );
  return { file: "simulated", rowCount: records.length, columns };
}

const tablesOf = (units) => RUNS.map((id, run) => ({ id, table: tableOf(units.map((unit) => unit[run])) }));

function binary(share, weightOf, skills = [1.2, 1.45]) {
  return {
    draw(random, gap) {
      const y_true = random() < share ? 1 : 0;
      const [luck, weight] = [normal(random), weightOf?.(random)];
      const scoreOf = (skill) => logistic(1.5 * (skill * (y_true - 0.6) + 0.8 * luck + 0.6 * normal(random)));
      return apart(...skills, gap).map((skill) => ({
        y_true,
        y_score: scoreOf(skill),
        ...(weight && { sample_weight: weight }),
      }));
    },
    studyOf: (units) => taskCalled("classification").readTables(tablesOf(units), {}),
  };
}

const OWN_METRICS = {
  lost: { formula: "mean(amount * fn)", better: "lower" },
  caught: { formula: "sum(amount * tp) / sum(amount * (tp + fn))", better: "higher", range: [0, 1] },
};

const payments = {
  draw(random, gap) {
    const amount = Math.exp(4 + normal(random));
    return binary(0.35)
      .draw(random, gap)
      .map((row) => ({ ...row, amount }));
  },
  studyOf: (units) => withTeamMetrics(binary(0.35).studyOf(units), undefined, { metrics: OWN_METRICS }),
};

/** Its probabilities are right, so its true calibration error is 0. */
const calibrated = {
  draw(random) {
    const evidence = [normal(random), normal(random)];
    const y_true = Number(random() < logistic(evidence[0] + evidence[1]));
    return [0.5, logistic(evidence[0] + evidence[1])].map((y_score) => ({ y_true, y_score }));
  },
  studyOf: (units) => taskCalled("classification").readTables(tablesOf(units), {}),
};

function scoredClasses(count, labelOf) {
  return {
    draw(random, gap) {
      const label = labelOf(random);
      const luck = times(count, () => normal(random));
      return apart(1.3, 1.6, gap).map((skill) => {
        const odds = luck.map((own, index) =>
          Math.exp(0.8 * own + 0.6 * normal(random) + (index === label ? skill : 0)),
        );
        const total = odds.reduce((sofar, own) => sofar + own);
        return { label, ...Object.fromEntries(odds.map((own, index) => [`p${index}`, own / total])) };
      });
    },
    studyOf: (units) => taskCalled("classification").readTables(tablesOf(units), {}),
  };
}

const fourClasses = scoredClasses(4, (random) => {
  const chance = random();
  return [0.4, 0.7, 0.88, 1].findIndex((edge) => chance < edge);
});

/** A run that does not know the class guesses by the classes' sizes. On a share `alike` of the rows, the runs have the same luck. */
export function manyClasses({ count = 50, power, accuracy = 0.7, alike = 0 }) {
  const labelOf = zipf(count, power);
  return {
    draw(random, gap) {
      const [label, luck, isAlike] = [labelOf(random), random(), random() < alike];
      return apart(accuracy, (1 + accuracy) / 2, gap).map((known) => ({
        y_true: `c${label}`,
        y_pred: `c${(isAlike ? luck : random()) < known ? label : labelOf(random)}`,
      }));
    },
    studyOf: (units) => taskCalled("classification").readTables(tablesOf(units), {}),
  };
}

/** `sizeOf` scales all of a row's errors. */
function regression(noiseOf, sizeOf = () => 1) {
  return {
    draw(random, gap) {
      const signal = 20 + 2 * normal(random);
      const size = sizeOf(random);
      const y_true = signal + size * noiseOf(random);
      return apart(0.8, 0.5, gap).map((slack) => ({ y_true, y_pred: signal + size * slack * normal(random) }));
    },
    studyOf: (units) => taskCalled("regression").readTables(tablesOf(units), {}),
  };
}

/** Ten attempts at each question. `ease` is the log-odds that one passes, and `spread` how much that differs by question. */
export function questions(ease, spread) {
  return {
    draw(random, gap) {
      const own = ease + spread * normal(random);
      return apart(own, own + 0.5, gap).map((skill) => times(10, () => Number(random() < logistic(skill))));
    },
    studyOf(units) {
      const rowsOf = (run) => units.flatMap((unit, task_id) => unit[run].map((passed) => ({ task_id, passed })));
      return taskCalled("benchmark").readTables(
        RUNS.map((id, run) => ({ id, table: tableOf(rowsOf(run)) })),
        { k: [5] },
      );
    },
  };
}

const ranking = (usualEase) => ({
  draw(random, gap) {
    const ease = usualEase + 0.6 * normal(random);
    const grades = times(30, (item) => (item === 0 || random() < 0.1 ? 1 + Math.floor(random() * 2) : 0));
    return grades.map((grade) => ({
      grade,
      scores: apart(0.8, 1, gap).map((skill) => skill * ease * grade + normal(random)),
    }));
  },
  studyOf(queries) {
    const entriesOf = (kind, numberOf) => {
      const entries = new Entries(kind, kind, (line) => ({ line }));
      for (const [query, items] of queries.entries()) {
        for (const [item, own] of items.entries())
          entries.add(entries.queryCode(`q${query}`), `d${item}`, numberOf(own), entries.size);
      }
      return entries;
    };
    const study = new RankingStudy({ entries: entriesOf("judgements", ({ grade }) => grade) }, { k: [10] });
    for (const [run, id] of RUNS.entries())
      study.addRun(
        id,
        entriesOf("run", ({ scores }) => scores[run]),
      );
    return taskCalled("ranking").studyOf(study, {});
  },
});

/** Class 0 is the background, and an image has up to two others. */
const segmentation = (labelOf) => ({
  draw(random, gap) {
    const [mix, hardness] = [random(), random()];
    const objects = times(2, () => 1 + labelOf(random));
    const truth = Uint8Array.from({ length: 64 }, () => (random() < mix ? 0 : objects[Number(random() < 0.3)]));
    const maskOf = (pixels) => ({ file: "simulated", width: 8, height: 8, pixels });
    return apart(0.6, 0.45, gap).map((slack) => {
      const [errors, mistaken] = [2 * random() * slack * hardness, 1 + labelOf(random)];
      const predicted = truth.map((label) => (random() < errors ? mistaken * Number(random() < 0.5) : label));
      return countPixels("", maskOf(truth), maskOf(predicted));
    });
  },
  studyOf: (units) =>
    taskCalled("segmentation").studyOf(
      segmentationStudy(
        RUNS.map((id, run) => ({ id, images: units.map((unit, place) => ({ ...unit[run], name: String(place) })) })),
        {},
      ),
      {},
    ),
});

const boxes = (classCount, labelOf = zipf(classCount, 0)) => ({
  draw(random, gap) {
    const hardness = 0.5 + random();
    const anyBox = () => ({
      label: labelOf(random),
      xywh: [600 * random(), 600 * random(), 30 + 90 * random(), 30 + 90 * random()],
    });
    const objects = times(1 + poisson(random, 2), anyBox);
    const detect = (slack) => [
      ...objects
        .filter(() => random() > 0.15 * hardness)
        .map(({ label, xywh }) => ({
          label,
          score: logistic(1 + normal(random)),
          xywh: xywh.map((value, place) => Math.abs(value + slack * hardness * xywh[2 + (place % 2)] * normal(random))),
        })),
      ...times(poisson(random, hardness), () => ({ ...anyBox(), score: logistic(normal(random) - 0.5) })),
    ];
    return { objects, runs: apart(0.07, 0.06, gap).map(detect) };
  },
  studyOf(units) {
    const packed = (lists) => {
      const all = lists.flatMap((list, image) => list.map((box) => ({ ...box, image })));
      const [image, label] = ["image", "label"].map((key) => Uint32Array.from(all, (box) => box[key]));
      const [score, area] = [(box) => box.score, ({ xywh }) => xywh[2] * xywh[3]].map((numberOf) =>
        Float64Array.from(all, numberOf),
      );
      return {
        image,
        label,
        score,
        area,
        xywh: Float64Array.from(all.flatMap(({ xywh }) => xywh)),
        flags: new Uint8Array(all.length),
      };
    };
    const scene = {
      images: units.map((_, place) => String(place)),
      classes: times(classCount, (label) => `c${label}`),
      objects: packed(units.map(({ objects }) => objects)),
      overlap: "box",
      inPixels: true,
      vocIou: 0.5,
    };
    const samples = RUNS.map((id, run) => ({
      id,
      size: units.length,
      ids: [],
      columns: [],
      readings: [],
      warnings: [],
      units: detectionUnits({ ...scene, detections: packed(units.map(({ runs }) => runs[run])) }),
    }));
    return taskCalled("detection").studyOf({ samples, facts: [], warnings: [] }, {});
  },
});

function experiment(rowOf) {
  return {
    draw: (random, gap) =>
      apart(0.2, 0.25, gap).map((rate, arm) => ({ group: ["control", "new"][arm], ...rowOf(random, rate) })),
    studyOf: (units) => taskCalled("experiment").readTables([{ id: "test", table: tableOf(units.flat()) }], {}),
  };
}

const byImpression = experiment((random, rate) => ({ clicks: random() < rate ? 1 : 0 }));
const byUser = experiment((random, rate) => {
  const [impressions, own] = [1 + poisson(random, 8 * random()), 2 * rate * random()];
  return { impressions, clicks: times(impressions, () => random() < own).filter(Boolean).length };
});

/** Users whose visits are log-normal, so that a few have most of the impressions. */
const byHeavyUser = experiment((random, rate) => {
  const [impressions, own] = [Math.ceil(Math.exp(1 + 1.3 * normal(random))), 2 * rate * random()];
  return { impressions, clicks: binomial(random, impressions, own) };
});

/** Some sentences are harder than others, for both runs. */
const text = (lengthOf) => ({
  draw(random, gap) {
    const word = () => Math.floor(5000 ** random()).toString(36);
    const words = times(lengthOf(random), word);
    const hardness = random();
    return apart(0.5, 0.45, gap).map((rate) => ({
      reference: words.join(" "),
      hypothesis: words
        .flatMap((own) => (random() < rate * hardness ? times(poisson(random, 1), word) : [own]))
        .join(" "),
    }));
  },
  studyOf: (units) => taskCalled("text").readTables(tablesOf(units), {}),
});
const evenLength = (random) => 4 + poisson(random, 8);

const entities = (typeOf) => ({
  draw(random, gap) {
    const tag = () => (random() < 0.25 ? `${random() < 0.8 ? "B" : "I"}-T${typeOf(random)}` : "O");
    const tags = times(evenLength(random), tag);
    const hardness = random();
    return apart(0.3, 0.25, gap).map((rate) => ({
      labels: tags.join(" "),
      predictions: tags.map((own) => (random() < rate * hardness ? tag() : own)).join(" "),
    }));
  },
  studyOf: (units) => taskCalled("entities").readTables(tablesOf(units), {}),
});

const atCutoffs = (k) => ({ studyOf: (units) => taskCalled("classification").readTables(tablesOf(units), { k }) });

const wildErrors = regression((random) => normal(random) * (random() < 0.01 ? 12 : 1));
const MACRO = ["f1_macro", "balanced_accuracy", "precision_macro"];

/** From `rare` on they are skewed, to show where the methods fall short. A sample has 200 units, unless `units` says otherwise. */
export const SCENARIOS = {
  binary: {
    ...binary(0.35),
    about: "two classes, 35% positive",
    metrics: [
      "accuracy",
      "precision",
      "recall",
      "roc_auc",
      "f1",
      "mcc",
      "average_precision",
      "break_even",
      "best_f1",
      "log_loss",
      "brier",
      "ece",
    ],
  },
  top: {
    ...binary(0.35),
    ...atCutoffs(["10%", "50%"]),
    about: "the same, by the top rows",
    metrics: ["precision@10%", "recall@10%", "lift@10%", "precision@50%", "recall@50%", "ks", "gini"],
  },
  topClasses: { ...fourClasses, ...atCutoffs([2]), about: "the top two of four classes", metrics: ["accuracy@2"] },
  calibrated: { ...calibrated, about: "a calibrated model", metrics: ["ece"], truth: 0, population: 100 },
  weighted: {
    ...binary(0.35, (random) => 0.2 + 2 * random()),
    about: "the same, with sample weights",
    metrics: ["accuracy", "roc_auc", "f1"],
  },
  classes: {
    ...fourClasses,
    about: "four uneven classes",
    metrics: ["f1_macro", "balanced_accuracy", "cohen_kappa", "roc_auc_ovr_macro"],
  },
  regression: {
    ...regression(normal),
    about: "regression, normal errors",
    metrics: ["rmse", "mae", "r2", "median_ae"],
  },
  ranking: { ...ranking(1), about: "ranking", metrics: ["ndcg@10", "map", "mrr"], population: 100_000 },
  segmentation: {
    ...segmentation(zipf(3, 1)),
    about: "segmentation",
    metrics: ["miou", "pixel_accuracy"],
    population: 100_000,
  },
  detection: {
    ...boxes(3),
    about: "detection",
    metrics: ["map", "map_50", "mar_100", "voc_map"],
    population: 100_000,
    repeats: 500,
  },
  text: { ...text(evenLength), about: "text", metrics: ["wer", "bleu", "chrf", "rougeL"], population: 100_000 },
  entities: { ...entities(zipf(3, 1)), about: "entities", metrics: ["f1", "f1_macro"], population: 100_000 },
  questions: {
    ...questions(0, 1.5),
    about: "benchmark, ten attempts",
    metrics: ["passed", "pass@5"],
    population: 50_000,
  },
  impressions: { ...byImpression, about: "experiment, by impression", metrics: ["ctr"] },
  users: { ...byUser, about: "experiment, by user", metrics: ["ctr"] },
  rare: {
    ...binary(0.05),
    about: "two classes, 5% positive",
    metrics: ["recall", "roc_auc", "f1", "average_precision"],
  },
  rareTop: {
    ...binary(0.015, undefined, [2, 2.2]),
    ...atCutoffs(["1%", "10%"]),
    about: "1.5% positive, 2,000 rows",
    units: 2000,
    metrics: ["precision@1%", "recall@1%", "lift@1%", "precision@10%", "recall@10%", "ks", "gini"],
  },
  weakTop: {
    ...binary(0.2, undefined, [0, 0.1]),
    ...atCutoffs(["5%"]),
    about: "scores that tell almost nothing",
    metrics: ["precision@5%", "lift@5%", "ks"],
  },
  zipf: { ...manyClasses({ power: 1 }), about: "50 classes of Zipf sizes, 500 rows", units: 500, metrics: MACRO },
  steep: {
    ...manyClasses({ power: 1.5 }),
    about: "50 classes of steeper Zipf sizes, 500 rows",
    units: 500,
    metrics: MACRO,
  },
  small: {
    ...manyClasses({ count: 200, power: 0 }),
    about: "200 classes of 10 rows",
    units: 2000,
    metrics: MACRO,
    repeats: 500,
  },
  rareScores: {
    ...scoredClasses(12, zipf(12, 1.5)),
    about: "12 Zipf classes with scores",
    metrics: ["roc_auc_ovr_macro", "roc_auc_ovo_macro"],
    population: 200_000,
  },
  uneven: {
    ...regression(normal, (random) => Math.exp(0.7 * normal(random))),
    about: "regression, errors of log-normal size",
    metrics: ["rmse", "mae", "r2"],
  },
  outliers: { ...wildErrors, about: "regression, 1% wild errors", metrics: ["rmse", "mae"] },
  moreOutliers: {
    ...wildErrors,
    about: "regression, 1% wild errors, 1,000 rows",
    units: 1000,
    metrics: ["rmse", "mae"],
  },
  easyQueries: {
    ...ranking(4),
    about: "ranking, 30 easy queries",
    units: 30,
    metrics: ["ndcg@10", "mrr"],
    population: 100_000,
  },
  easyQuestions: {
    ...questions(1.7, 1.7),
    about: "benchmark, 30 easy questions",
    units: 30,
    metrics: ["passed", "pass@5"],
    population: 50_000,
  },
  rareMasks: {
    ...segmentation(zipf(30, 1.5)),
    about: "segmentation, 30 Zipf classes",
    metrics: ["miou"],
    population: 100_000,
  },
  rareBoxes: {
    ...boxes(30, zipf(30, 1.5)),
    about: "detection, 30 Zipf classes, 100 images",
    units: 100,
    metrics: ["map", "map_50"],
    population: 100_000,
    repeats: 300,
  },
  moreBoxes: {
    ...boxes(30, zipf(30, 1.5)),
    about: "detection, 30 Zipf classes, 1,000 images",
    units: 1000,
    metrics: ["map", "map_50"],
    population: 100_000,
    repeats: 300,
  },
  longTexts: {
    ...text((random) => Math.ceil(Math.exp(2 + normal(random)))),
    about: "text, 60 of log-normal length",
    units: 60,
    metrics: ["wer", "bleu", "chrf"],
    population: 50_000,
  },
  rareTypes: {
    ...entities(zipf(30, 1.5)),
    about: "entities, 30 Zipf types",
    metrics: ["f1", "f1_macro"],
    population: 100_000,
  },
  heavyUsers: { ...byHeavyUser, about: "experiment, a few heavy users", metrics: ["ctr"] },
  money: {
    ...payments,
    about: "two classes, with log-normal amounts (σ = 1) in a team's formulas",
    metrics: Object.keys(OWN_METRICS),
  },
};

/** A sample in which the second run is better by `gap` times the usual amount. */
export function studyFor({ draw, studyOf, units = 200 }, random, gap, size = units) {
  return studyOf(times(size, () => draw(random, gap)));
}

/**
 * For each metric, the share of the trials that gave an interval, and the share of those in which it held the true value.
 * Likewise for the interval of the difference.
 */
export function simulateScenario(scenario, trials, units) {
  const random = seededRandom(1);
  // So many units that their value serves as the truth.
  const population = studyFor(scenario, random, 1, scenario.population ?? 500_000);
  const truth = evaluate(population, { intervals: false }).runs.map(({ metrics }) => metrics);
  const tallies = scenario.metrics.map((id) => ({ id, value: new Coverage(), difference: new Coverage() }));
  for (let trial = 0; trial < trials; trial++) {
    const { runs, comparisons } = evaluate(studyFor(scenario, random, 1, units), { intervalsOf: scenario.metrics });
    for (const tally of tallies) {
      const [before, after] = truth.map((metrics) => scenario.truth ?? metrics[tally.id].value);
      const comparison = comparisons.find(({ metric }) => metric === tally.id);
      if (!comparison) continue;
      tally.value.add(runs[1].metrics[tally.id].interval, after);
      tally.difference.add(comparison.difference.interval, after - before);
      tally.method ??= runs[1].metrics[tally.id].method;
      tally.test ??= comparison.test;
    }
  }
  return tallies.map(({ value, difference, ...named }) => ({
    ...named,
    given: value.givenShare,
    covers: value.share,
    differenceCovers: difference.share,
  }));
}
