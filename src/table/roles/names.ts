import type { Role } from "../../core/settings.ts";

/** The usual names of each role's column. They match whole, as `plainName` writes them, and also show which line is a header. */
export const ROLE_NAMES: Record<Role, string[]> = {
  truth: [
    "y_true",
    "y",
    "y_test",
    "truth",
    "ground truth",
    "gt",
    "gold",
    "gold label",
    "true label",
    "true class",
    "label",
    "labels",
    "label_ids",
    "target",
    "targets",
    "actual",
    "obs",
    "observed",
    "measured",
    "r_ui",
    ...[
      "真实标签",
      "真实值",
      "真实类别",
      "实际",
      "实际值",
      "实际标签",
      "实际类别",
      "标签",
      "真實標籤",
      "真實值",
      "實際",
    ],
  ],
  prediction: [
    "y_pred",
    "y_preds",
    "y_predict",
    "pred",
    "preds",
    "predict",
    "predicted",
    "prediction",
    "predictions",
    "prediction_label",
    "predicted_label",
    "pred_label",
    ".pred_class",
    "predicted_class",
    "est",
    "estimate",
    "yhat",
    ".fitted",
    "forecast",
    "Scored Labels",
    "预测标签",
    "预测值",
    "预测类别",
    "预测结果",
    "预测",
    "預測標籤",
    "預測值",
  ],
  score: [
    ...["y_", "", "y_pred_", "pred_", "predict_", "predicted_", "prediction_"].flatMap((start) =>
      ["score", "scores", "prob", "probs", "proba", "probability", "probabilities"].map((end) => start + end),
    ),
    "logit",
    "logits",
    "decision_function",
    "prob_pos",
    "prob_positive",
    "Scored Probabilities",
    "概率",
    "预测概率",
    "預測概率",
    "預測機率",
  ],
  confidence: [],
  // The truth and the prediction of generated text.
  reference: ["reference", "references"],
  hypothesis: ["hypothesis", "hypotheses"],
  id: ["id"],
  count: ["count", "n", "counts", "cnt", "Freq", "count(*)", "count(1)", "count_star()", "row_count"],
  // Never plain "weight": it may be kilograms.
  weight: ["sample_weight"],
  query: [
    "query",
    "qid",
    "query-id",
    "topic",
    "topic_id",
    "question_id",
    "查询",
    "user",
    "uid",
    "user_id",
    "customer_id",
    "用户",
    "用户id",
  ],
  item: [
    "doc",
    "docid",
    "corpus-id",
    "docno",
    "document",
    "document_id",
    "pid",
    "passage_id",
    "item",
    "iid",
    "item_id",
    "product_id",
    "movie_id",
    "article_id",
    "book_id",
    "物品",
    "物品id",
  ],
  rank: ["rank", "position", "排名"],
  relevance: [
    "relevance",
    "rel",
    "relevant",
    "is_relevant",
    "relevance_score",
    "relevance_label",
    "relevance_grade",
    "judgement",
    "judgment",
    "grade",
    "label",
    "target",
    "score",
    "rating",
  ],
  group: [
    "group",
    "variant",
    "arm",
    "bucket",
    "variation",
    "ab_group",
    "test_group",
    "experiment_group",
    "分组",
    "组别",
  ],
  impressions: ["impressions", "impression", "views", "曝光", "曝光量", "曝光数", "展示量", "展示数"],
  clicks: ["click", "clicks", "clicked", "is_click", "点击", "点击量", "点击数"],
  conversions: [
    "conversion",
    "conversions",
    "converted",
    "is_converted",
    "purchase",
    "purchases",
    "purchased",
    "is_purchase",
    "is_conversion",
    "has_purchased",
    "has_converted",
    "转化",
    "转化量",
    "转化数",
  ],
  unit: ["user", "uid", "user_id", "visitor", "visitor_id", "customer_id", "用户id"],
};

/** Words that give a role away inside a longer name, as in `actual_price`. */
export const UNMISTAKABLE_WORDS: Partial<Record<Role, string[]>> = {
  truth: ["actual", "true", "truth", "observed", "measured", "gold"],
  prediction: ["predicted", "prediction", "predictions", "pred"],
};

/** Words that mark a longer name as a score, whatever else is in it. */
export const SCORE_WORDS = ["score", "scores", "prob", "probs", "proba", "probability", "probabilities", "confidence"];

/** Words that mark a longer name as being about a prediction, as in `prediction_id`, rather than the prediction. */
export const ASIDE_WORDS = [
  "id",
  "at",
  "timestamp",
  "latency",
  "ms",
  "error",
  "err",
  "residual",
  "correct",
  "lower",
  "upper",
  "std",
  "var",
  "variance",
];

/** The roles of a table with a truth and a prediction on each row. */
export const PREDICTION_ROLES = ["truth", "prediction", "score", "confidence", "id", "count", "weight"];

/** The user and the item of a rating, which together identify it. */
export const RATING_KEYS = [
  ["user", "uid", "userid"],
  ["item", "iid", "itemid", "movieid"],
];

/** The count in what the query of `evalbook sql` returns. */
export const REDUCED_COUNT = "evalbook_count";

/** The impressions that `evalbook sql` counts for each user of a table that has no such column. */
export const REDUCED_IMPRESSIONS = "evalbook_impressions";

const INDEX_NAMES = ["", "rownames", "unnamed:0", "index"];

/** A name without case, spaces, dots, dashes or underscores. */
export function plainName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s._-]/g, "");
}

export function wordsIn(name: string): string[] {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
}

/** Cells hold these words as often as headers do. */
const ALSO_LABELS = ["y", "n"];
const ALL_ROLE_NAMES = new Set(
  Object.values(ROLE_NAMES)
    .flat()
    .filter((name) => !ALSO_LABELS.includes(name))
    .map(plainName),
);

/** Whether a cell looks like the name of a column that evalbook knows. */
export function isRoleName(cell: string): boolean {
  return ALL_ROLE_NAMES.has(plainName(cell));
}

/** What pandas, R, polars and the JSON reader call a column that was given no name. */
export function isPlaceholderName(name: string): boolean {
  return /^(0|x|V1|column_0|value)$/.test(name);
}

export function isIndexName(name: string): boolean {
  return INDEX_NAMES.includes(plainName(name));
}

/** Whether a column of this name identifies things, even if its cells look like numbers. */
export function isIdName(name: string): boolean {
  const names = [...ROLE_NAMES.query, ...ROLE_NAMES.item, ...ROLE_NAMES.unit, "id"];
  return wordsIn(name).at(-1) === "id" || names.map(plainName).includes(plainName(name));
}

const RUN_NAME =
  /^((model|method|system|algorithm|run)(name|id|version|desc)?|algo|classifier|estimator|learner|approach|checkpoint|experiment|config|wflowid|模型|方法|算法)$/;

/** Whether a column of this name may say whose answer a row is. A `model` may be a car too. */
export function isRunName(name: string): boolean {
  return RUN_NAME.test(plainName(name));
}

/** Usual names that other columns have too, so they count only where the role has no other. */
const LESSER_NAMES: Partial<Record<Role, string[]>> = {
  truth: ["标签"],
  prediction: ["estimate", "fitted", "forecast"],
  score: ["logit", "logits", "decisionfunction", "predictionscore", "predscore", "predictedscore"],
  item: ["articleid", "bookid"],
  relevance: ["target"],
  unit: ["customerid"],
};

export function isLesserName(name: string, role: Role): boolean {
  return LESSER_NAMES[role]?.includes(plainName(name)) ?? false;
}
