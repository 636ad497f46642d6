import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { ranking as words } from "../../../locales/en/ranking.ts";
import type { TableFigure } from "../../../results/figure.ts";
import type { Section } from "../../../results/report.ts";
import { discount } from "../metrics/ndcg.ts";
import { TOP_SHOWN } from "../read/example.ts";
import { foundWithin, mainCutoff, relevantCount, type Units } from "../units.ts";
import { averagePrecisionWorking, type Hit, ndcgWorkings } from "./query-workings.ts";

/** One query, from its relevance marks to its AP and NDCG. */
export function workedQuerySection(units: Units): Section {
  const { example, graded, lowestRelevant } = units;
  const { ideal } = graded;
  const { query } = example;
  const k = Math.min(TOP_SHOWN, mainCutoff(units.cutoffs));
  const gaining = example.results.flatMap(({ rank, grade = 0 }) => (grade > 0 ? [{ rank, grade }] : []));
  const shown = gaining.filter(({ grade }) => grade >= lowestRelevant);
  const [relevant, found] = [relevantCount(units, query), foundWithin(units, query)];
  const best = Array.from(
    ideal.grades.subarray(ideal.starts[query], ideal.starts[query] + Math.min(k, relevantCount(graded, query))),
  );
  const top = gaining.filter(({ rank }) => rank <= k);
  return {
    id: "one-query",
    place: "details",
    title: words.oneQuerySection.title,
    text: [words.oneQuerySection.text({ query: example.id, relevant, found })],
    formulas: [],
    workings: shown.length
      ? [averagePrecisionWorking(units, shown), ...ndcgWorkings(top, best, k, ideal.isGraded)]
      : [],
    figures: [ranksTable(units, shown, k)],
  };
}

function ranksTable(units: Units, shown: Hit[], k: number): TableFigure {
  const { id, query, results } = units.example;
  const hidden = foundWithin(units, query) - shown.length;
  const rows = results.map(({ rank, item, grade }) => {
    const found = shown.findIndex((hit) => hit.rank === rank) + 1;
    const mark =
      grade === undefined ? words.oneQueryTable.notJudged : `${found ? "✓" : "✗"} ${formatNumber(grade, "quantity")}`;
    const gain = grade !== undefined && grade > 0 && rank <= k ? grade / discount(rank) : null;
    return [rank, item, mark, found ? `${found}/${rank}` : null, gain];
  });
  const notes = [
    words.oneQueryTable.description({ k }),
    results.length > TOP_SHOWN && words.oneQueryTable.onlyRelevantBelow({ topShown: TOP_SHOWN }),
    hidden > 0 && words.oneQueryTable.notShown({ hidden }),
  ];
  return {
    kind: "table",
    id: "one-query",
    title: words.oneQueryTable.title({ id }),
    description: paragraph(...notes),
    columns: [
      { title: words.oneQueryTable.rank, format: "count" },
      { title: words.oneQueryTable.item },
      { title: words.oneQueryTable.grade },
      { title: words.oneQueryTable.precision },
      { title: words.oneQueryTable.gain, format: "decimal" },
    ],
    rows,
  };
}
