// One query, from its relevance marks to its AP and NDCG.
import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import { compute } from "../../../formula/expression.ts";
import { parseFormula } from "../../../formula/parse.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { TableFigure } from "../../../results/figure.ts";
import type { Working } from "../../../results/report.ts";
import { TOP_SHOWN } from "../read/example.ts";
import { discount, precisionSum } from "../scores.ts";
import { type Context, foundWithin, relevantCount, type Units } from "../units.ts";

type Words = Locale["ranking"];

/** Above this grade, exponential gain is too large to write out. */
const HIGHEST_EXPONENT = 40;

interface Hit {
  rank: number;
  grade: number;
}

/** The example's results that NDCG gains from in the top k, and those in its table that count as relevant. */
function hitsOf({ example, mainCutoff, lowestRelevant }: Units): { k: number; top: Hit[]; shown: Hit[] } {
  const k = Math.min(TOP_SHOWN, mainCutoff);
  const gaining = example.results.flatMap(({ rank, grade = 0 }) => (grade > 0 ? [{ rank, grade }] : []));
  return {
    k,
    top: gaining.filter(({ rank }) => rank <= k),
    shown: gaining.filter(({ grade }) => grade >= lowestRelevant),
  };
}

export function workedQuery({ summary: { units }, locale: { ranking: say } }: Context): SectionDeclaration<Context> {
  const { example, graded } = units;
  const { ideal } = graded;
  const { query } = example;
  const { k, top, shown } = hitsOf(units);
  const [relevant, found] = [relevantCount(units, query), foundWithin(units, query)];
  const best = Array.from(
    ideal.grades.subarray(ideal.starts[query], ideal.starts[query] + Math.min(k, relevantCount(graded, query))),
  );
  return {
    place: "details",
    title: say.oneQuerySection.title,
    text: say.oneQuerySection.text({ query: example.id, relevant, found }),
    workings: shown.length
      ? [
          averagePrecisionWorking(say.apWorking, units, shown),
          ...ndcgWorkings(say.ndcgWorkings, top, best, k, ideal.isGraded),
        ]
      : [],
    figures: ["one-query"],
  };
}

export function ranksTable({ summary: { units }, locale }: Context): TableFigure {
  const say = locale.ranking.oneQueryTable;
  const { k, shown } = hitsOf(units);
  const { id, query, results } = units.example;
  const hidden = foundWithin(units, query) - shown.length;
  const rows = results.map(({ rank, item, grade }) => {
    const found = shown.findIndex((hit) => hit.rank === rank) + 1;
    const mark = grade === undefined ? say.notJudged : `${found ? "✓" : "✗"} ${formatNumber(grade, "quantity")}`;
    const gain = grade !== undefined && grade > 0 && rank <= k ? grade / discount(rank) : null;
    return [rank, item, mark, found ? `${found}/${rank}` : null, gain];
  });
  const notes = [
    say.description({ k }),
    results.length > TOP_SHOWN && say.onlyRelevantBelow({ topShown: TOP_SHOWN }),
    hidden > 0 && say.notShown({ hidden }),
  ];
  return {
    kind: "table",
    id: "one-query",
    title: say.title({ id }),
    description: paragraph(...notes),
    columns: [
      { title: say.rank, format: "count" },
      { title: say.item },
      { title: say.grade },
      { title: say.precision },
      { title: say.gain, format: "decimal" },
    ],
    rows,
  };
}

function averagePrecisionWorking(say: Words["apWorking"], units: Units, shown: Hit[]): Working {
  const { query } = units.example;
  const later = precisionSum(units, query, shown.length);
  const terms: Working["terms"] = {
    found: counted(
      "j",
      say.found,
      Array.from(shown, (_, index) => index + 1),
    ),
    rank: counted(
      "r_j",
      say.rank,
      Array.from(shown, ({ rank }) => rank),
    ),
    relevant: counted("R", say.relevant, relevantCount(units, query)),
  };
  if (later) terms.later = counted("L", say.later, later);
  return {
    id: "query-ap",
    name: say.name,
    symbol: "\\text{AP}",
    formula: later ? "(sum(found / rank) + later) / relevant" : "sum(found / rank) / relevant",
    meaning: say.meaning,
    format: "decimal",
    terms,
  };
}

function ndcgWorkings(say: Words["ndcgWorkings"], top: Hit[], best: number[], k: number, isGraded: boolean): Working[] {
  const ideal = best.map((grade, index) => ({ grade, rank: index + 1 }));
  const sumOf = (id: string, name: string, meaning: string, hits: Hit[]): Working => ({
    id: `query-${id.toLowerCase()}`,
    name,
    meaning,
    symbol: `\\text{${id}}@${k}`,
    formula: "sum(grade / discount)",
    format: "decimal",
    terms: {
      grade: counted(
        "g_r",
        say.grade,
        hits.map(({ grade }) => grade),
      ),
      discount: counted(
        "\\log_2(r + 1)",
        say.discount,
        hits.map(({ rank }) => discount(rank)),
      ),
    },
  });
  const grades = best.map((grade) => formatNumber(grade, "quantity"));
  const sums = [
    sumOf("DCG", say.dcgName, say.dcgMeaning({ k }), top),
    sumOf("IDCG", say.idcgName, say.idcgMeaning({ k, grades }), ideal),
  ];
  const ratioOf = (id: string, name: string, meaning: string, mark: string, gain: string): Working => {
    const [dcg, idcg] = sums.map(({ terms }) =>
      compute(parseFormula(`sum(${gain} / discount)`), (term) => terms[term].value),
    );
    return {
      id,
      name,
      meaning,
      symbol: `\\text{NDCG}${mark}@${k}`,
      formula: "dcg / idcg",
      format: "decimal",
      terms: {
        dcg: { symbol: `\\text{DCG}${mark}`, meaning: say.dcgTerm, value: dcg, format: "decimal" },
        idcg: { symbol: `\\text{IDCG}${mark}`, meaning: say.idcgTerm, value: idcg, format: "decimal" },
      },
    };
  };
  const linear = ratioOf("query-ndcg", say.ndcgName({ k }), say.ndcgMeaning, "", "grade");
  if (!isGraded || best[0] > HIGHEST_EXPONENT) return [...sums, linear];
  const meaning = say.exponentialMeaning;
  return [
    ...sums,
    linear,
    ratioOf("query-ndcg-exp", say.exponentialName, meaning, "^{\\text{exp}}", "(2 ^ grade - 1)"),
  ];
}

function counted(symbol: string, meaning: string, value: number | number[]): Working["terms"][string] {
  return { symbol, meaning, value, format: "count" };
}
