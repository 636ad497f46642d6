import { cellText } from "../../src/table/table.ts";
import { labelKey } from "../../src/table/values/labels.ts";

const total = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);

/** The counted rows that have a truth, which is the first column, and scores. */
function rowsOf({ columns, rowCount }, scores) {
  const numberIn = (name, row, otherwise) => {
    const column = columns.find((own) => own.name === name);
    return column ? Number.parseFloat(cellText(column, row)) : otherwise;
  };
  return Array.from({ length: rowCount }, (_, row) => ({
    truth: labelKey(cellText(columns[0], row)),
    scores: scores.map((name) => numberIn(name, row)),
    weight: numberIn("evalbook_count", row, numberIn("n", row)) * numberIn("sample_weight", row, 1),
  })).filter((row) => row.truth !== "" && row.weight > 0 && !row.scores.includes(Number.NaN));
}

/** The bounds of docs/sql.md for one class's curves. Rows with one rounded score are a group. */
function curveBounds(rows, label, scoreOf, isOneOfSeveral) {
  const byScore = new Map();
  for (const row of rows) {
    const group = byScore.get(scoreOf(row)) ?? { size: 0, hits: 0 };
    byScore.set(scoreOf(row), {
      size: group.size + row.weight,
      hits: group.hits + (row.truth === label ? row.weight : 0),
    });
  }
  const groups = [...byScore].sort(([first], [second]) => second - first).map(([, group]) => group);
  const positives = total(groups, ({ hits }) => hits);
  const negatives = total(groups, ({ size }) => size) - positives;
  const largest = Math.max(...groups.map(({ size }) => size)) / positives;
  let above = 0;
  return {
    roc_auc:
      total(groups, ({ size, hits }) => hits * (size - hits)) / (positives * negatives) / (isOneOfSeveral ? 1 : 2),
    average_precision: total(groups, ({ size, hits }) => {
      above += size;
      return ((hits / positives) * size) / above;
    }),
    best_f1: largest,
    break_even: largest,
    ks: largest,
    gini: total(groups, ({ size, hits }) => hits * (size - hits)) / (positives * negatives),
  };
}

/** How far each metric that reads scores has moved, beside the most that docs/sql.md allows. */
export function roundingErrors({ scores, digits = 4 }, table, exact, rounded) {
  const rows = rowsOf(table, scores);
  const step = 10 ** -digits;
  const isSeveral = scores.length > 1;
  // With several scores, this takes off what the highest one gained. The cases keep those scores from 0.1 to 0.9.
  const plain = (score) => (isSeveral ? Math.round(score / step) * step : score);
  const isOnEdge = (row) => {
    const tenths = plain(Math.max(...row.scores)) * 10;
    return Math.abs(tenths - Math.round(tenths)) < 1e-12;
  };
  const edgeShare = total(rows.filter(isOnEdge), ({ weight }) => weight) / total(rows, ({ weight }) => weight);
  const errorsOf = (bounds, before, after) =>
    Object.entries(bounds)
      .filter(([id]) => id in before.metrics)
      .map(([id, bound]) => ({ id, bound, error: Math.abs(before.metrics[id].value - after.metrics[id].value) }));
  const ofCurves = isSeveral
    ? exact.classes.flatMap((own, place) =>
        errorsOf(
          curveBounds(rows, own.label, (row) => plain(row.scores[place]), true),
          own,
          rounded.classes[place],
        ),
      )
    : errorsOf(
        curveBounds(rows, exact.positive, (row) => row.scores[0], false),
        exact,
        rounded,
      );
  const ofValues = { log_loss: -Math.log(1 - 5.1 * step), brier: 1.02 * step, ece: 0.51 * step + 2 * edgeShare };
  return [...ofCurves, ...errorsOf(ofValues, exact, rounded)];
}
