import { ONE, SAVED, sales, twoModels } from "../sql/sums.ts";

const TWO = "task: regression\ncolumns: {truth: price";
const shifted = (row, by) => ({ ...row, price: row.price + by, old: row.old + by, new: row.new + by });
const FORMULAS = `
metrics:
  close: {formula: mean(abs(truth - prediction) <= 5), better: higher}
  total: {formula: 'sum(if(is_vip, amount, 0) * max(truth - prediction, 0))', better: lower}
  rmsle: {formula: sqrt(mean((ln(1 + prediction) - ln(1 + truth)) ^ 2)), better: lower}
  capped: {formula: 'mean(min(amount, 20) ^ 0.5 * (region != "" and region == "O''Hara" or not is_vip == "true")) / mae', better: lower}
  late: {formula: mean(sold_at >= "2026-02-10T08:00+08:00" and region == ""), better: lower}
  none: {formula: mean(sqrt(truth - prediction) + 1 / (amount - amount)), better: lower}`;
const TEXTS = ["it's", "a\\", "'); DROP TABLE t; --", "$" + "{env:HOME}", "%", "东京"];

/** `most` is the largest share of the rows that the result may have, and `end` the share of its width by which an interval's end may move. */
export const REGRESSIONS = [
  SAVED,
  {
    name: "a long table of two models",
    yaml: `${ONE}, run: model}\nslices: [region]`,
    rows: () =>
      sales(20_007).flatMap(({ old, ...row }, at) => ({
        ...row,
        model: ["a", "b"][at % 2],
        price: row.price + (at % 2),
      })),
  },
  {
    name: "slices by the truth",
    yaml: `${ONE}}\nslices: [price]`,
    rows: () =>
      sales(20_008, (row, { pick, normal }) => ({ price: pick(1, 2, 3), new: 2 + normal(), amount: row.amount })),
  },
  {
    name: "columns that are recognised",
    most: 0.001,
    rows: () => sales(100_000, (row) => ({ y_true: row.price, y_pred: row.new })),
  },
  {
    name: "a column for each model",
    rows: () => sales(30_000, (row) => ({ y_true: row.price, pred_old: row.old, pred_new: row.new })),
  },
  {
    name: "slices, months and a team's formulas, with no sample",
    runs: twoModels,
    blind: true,
    yaml: `${TWO}, time: sold_at, split: none}\nperiod: month\nslices: [region, [region, is_vip]]${FORMULAS}`,
    // In two parts, `total` is just heavy-tailed enough on the rows for its interval to allow for that, and on the sums it is not.
    end: 0.2,
    most: 0.1,
    rows: () => sales(40_000),
  },
  { name: "periods of the default length", yaml: `${ONE}, time: sold_at}`, most: 0.3, rows: () => sales(30_000) },
  {
    name: "two models with the same predictions",
    end: 0.05,
    runs: twoModels,
    yaml: `${TWO}}`,
    rows: () => sales(20_009, (row) => ({ ...row, new: row.old })),
  },
  {
    name: "values near 1e9",
    runs: twoModels,
    tolerance: 1e-7,
    yaml: `${TWO}}\nslices: [region]\nmetrics: {far: {formula: mean(amount), better: lower}}`,
    rows: () => sales(20_001, (row) => ({ ...shifted(row, 1e9), amount: row.amount + 1e9 })),
  },
  {
    name: "one slice near 1e9, one with a constant truth, and one of two rows",
    tolerance: 1e-7,
    yaml: `${ONE}}\nslices: [region]`,
    rows: () =>
      sales(20_002, (row) =>
        row.region === "south" ? { ...row, price: 0.1 } : shifted(row, row.region ? 0 : 1e9),
      ).map((row, at) => (at < 2 ? { ...row, region: "tiny" } : row)),
  },
  {
    name: "uneven weights and counts, some of them 0",
    runs: twoModels,
    yaml: `${TWO}, weight: share, count: n}\nslices: [region]`,
    most: 0.1,
    rows: () =>
      sales(20_003, (row, { pick }) => ({ ...row, share: pick(0, 1, 1, 1) * row.share, n: pick(0, 1, 2, 5) })),
  },
  {
    name: "missing cells, a zero truth, an ignored one and an id",
    runs: twoModels,
    yaml: `${TWO}, id: order}\nmissing: skip\nignore: -999\nslices: [region]`,
    rows: () =>
      sales(20_004, (row, { random, pick }) => ({
        ...row,
        order: String(random()).slice(2),
        price: random() < 0.03 ? pick("", "NaN", -999, row.region === "south" ? 0 : "") : row.price,
        new: random() < 0.02 ? pick("", "NaN") : row.new,
      })),
  },
  {
    name: "whole numbers, with a split",
    yaml: `${ONE}}\nslices: [region]`,
    rows: () =>
      sales(20_005, (row, { pick }) => ({
        region: row.region,
        price: Math.ceil(row.price / 3),
        new: Math.round(row.new / 3),
        split: pick("train", "test", "test"),
      })),
  },
  {
    name: "errors with a heavy tail, in small slices",
    runs: twoModels,
    yaml: `${TWO}}\nslices: [shop]`,
    most: 0.4,
    rows: () =>
      sales(10_000, (row, { random }) => ({
        ...row,
        shop: `s${Math.floor(Math.log2(1 / random()))}`,
        old: row.price + (row.old - row.price) / random() ** 0.4,
      })),
  },
  {
    name: "clusters",
    runs: twoModels,
    yaml: `${TWO}, cluster: shop}\nslices: [is_vip]`,
    rows: () =>
      sales(20_006, (row, { random }) => {
        const shop = Math.floor(60 * random() ** 2);
        return { ...row, shop, new: row.new + (shop % 5) };
      }),
  },
  {
    name: "awkward names and texts",
    yaml: `task: regression\ncolumns: {truth: 'is "y"', prediction: "p'); --"}\nslices: [select]\nwhere: ${JSON.stringify(
      `${TEXTS.slice(1)
        .map((text) => `\`a b\` != "${text}"`)
        .join(" and ")} and truth > 50 and code == "5"`,
    )}`,
    rows: () =>
      sales(30_001, (row, { pick }) => ({
        'is "y"': row.price,
        "p'); --": row.new,
        select: row.region,
        "a b": pick(...TEXTS, "kept", "kept", "kept"),
        code: pick("5.0", "5.0", "5.5"),
      })),
  },
  {
    name: "labels with white space around them, or with a separate accent",
    yaml: `${ONE}}\nwhere: status != "annulé"\nmetrics: {blank: {formula: mean(note == ""), better: lower}}`,
    rows: () =>
      sales(20_010, (row, { pick }) => ({
        ...row,
        status: pick("ok", "ok", "ok", " ok", "annulé ", "\tannulé", "annulé\u3000", "annule\u0301"),
        note: pick("a", "", " "),
      })),
  },
  {
    name: "NA among numbers, booleans and words",
    yaml: `${ONE}}
where: size != "" and size > 1 and country != ""
metrics:
  no_flag: {formula: mean(flag == "")}
  flagged: {formula: mean(flag != "" and flag == "yes")}
  no_note: {formula: mean(note == "")}
  no_extra: {formula: mean(extra == "")}`,
    rows: () =>
      sales(20_013, (row, { pick }) => {
        const size = pick(1, 2, 2.5, 3, 4, 5, 6, 7, 8, "", "NA", "null", " n/a", "#N/A", "<NA>", "NaN", "\\N");
        return {
          ...row,
          size,
          country: pick("DE", "NA", "NaN", ""),
          flag: pick("yes", "no", "NULL"),
          note: pick("a", "NA", ""),
          // Its only word is in rows that `where` leaves out.
          extra: size === 1 ? "none" : pick("5%", "NA"),
        };
      }),
  },
  {
    name: "NA in a cell that is compared with a number's text",
    yaml: `${ONE}}\nwhere: code != "5"`,
    rows: () => sales(500, (row, { pick }) => ({ ...row, code: pick(5, 6, "NA") })),
    refusal: /code != ""|amount != ""/,
  },
  {
    name: "32-bit numbers, short and long",
    floats: ["price", "new"],
    yaml: `${ONE}}\nslices: [is_vip]\nmetrics: {high: {formula: mean(prediction > 3.7)}, hit: {formula: mean(truth == 4.1)}}`,
    rows: () =>
      sales(20_011, ({ is_vip, price, new: guess }, { pick, normal }) =>
        is_vip
          ? { is_vip, price: Math.fround(2e6 + 100 * price), new: Math.fround(2e6 + 100 * guess) }
          : { is_vip, price: pick(0.7, 3.7, 4.1), new: Math.round(370 + 50 * normal()) / 100 },
      ),
  },
  {
    name: "a split that is named, with no sample",
    blind: true,
    yaml: `${ONE}, split: part}`,
    rows: () =>
      sales(20_012).map((row, at) => (at % 3 ? { ...row, part: "test" } : { ...row, new: row.price, part: "train" })),
  },
  {
    name: "a missing prediction",
    yaml: `${ONE}}`,
    rows: () => [...sales(500), { ...sales(1)[0], new: "" }],
    refusal: /has a truth, but its "new" is missing/,
  },
  {
    name: "an infinite prediction",
    yaml: `${ONE}}`,
    rows: () => [...sales(500), { ...sales(1)[0], new: "Inf" }],
    refusal: /"new" holds "Inf.*not a finite number/,
  },
  {
    name: "a misspelt label",
    yaml: `${ONE}}\nmetrics: {missed: {formula: mean((region == "o'hara") * abs(truth - prediction))}}`,
    rows: () => sales(500),
    refusal: /Did you mean "O'Hara"/,
  },
  {
    name: "a negative weight",
    yaml: `${ONE}, weight: share}`,
    rows: () => [...sales(500), { ...sales(1)[0], share: -1 }],
    refusal: /a weight of 0 or more/,
  },
  {
    name: "an empty cell that `where` needs",
    yaml: `${ONE}}\nwhere: amount > 5`,
    rows: () => [...sales(500), { ...sales(1)[0], amount: "" }],
    refusal: /amount != ""/,
  },
];
