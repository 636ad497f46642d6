import { formatNumber } from "../../../core/format.ts";
import { compute } from "../../../formula/expression.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { ranking as words } from "../../../locales/en/ranking.ts";
import type { Working } from "../../../results/report.ts";
import { precisionSum } from "../metrics/average-precision.ts";
import { discount } from "../metrics/ndcg.ts";
import { relevantCount, type Units } from "../units.ts";

/** Above this grade, exponential gain is too large to write out. */
const HIGHEST_EXPONENT = 40;

export interface Hit {
  rank: number;
  grade: number;
}

export function averagePrecisionWorking(units: Units, shown: Hit[]): Working {
  const { query } = units.example;
  const later = precisionSum(units, query, shown.length);
  const terms: Working["terms"] = {
    found: counted(
      "j",
      words.apWorking.found,
      Array.from(shown, (_, index) => index + 1),
    ),
    rank: counted(
      "r_j",
      words.apWorking.rank,
      Array.from(shown, ({ rank }) => rank),
    ),
    relevant: counted("R", words.apWorking.relevant, relevantCount(units, query)),
  };
  if (later) terms.later = counted("L", words.apWorking.later, later);
  return {
    id: "query-ap",
    name: words.apWorking.name,
    symbol: "\\text{AP}",
    formula: later ? "(sum(found / rank) + later) / relevant" : "sum(found / rank) / relevant",
    meaning: words.apWorking.meaning,
    format: "decimal",
    terms,
  };
}

export function ndcgWorkings(top: Hit[], best: number[], k: number, isGraded: boolean): Working[] {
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
        words.ndcgWorkings.grade,
        hits.map(({ grade }) => grade),
      ),
      discount: counted(
        "\\log_2(r + 1)",
        words.ndcgWorkings.discount,
        hits.map(({ rank }) => discount(rank)),
      ),
    },
  });
  const grades = best.map((grade) => formatNumber(grade, "quantity")).join(", ");
  const sums = [
    sumOf("DCG", words.ndcgWorkings.dcgName, words.ndcgWorkings.dcgMeaning({ k }), top),
    sumOf("IDCG", words.ndcgWorkings.idcgName, words.ndcgWorkings.idcgMeaning({ k, grades }), ideal),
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
        dcg: { symbol: `\\text{DCG}${mark}`, meaning: words.ndcgWorkings.dcgTerm, value: dcg, format: "decimal" },
        idcg: { symbol: `\\text{IDCG}${mark}`, meaning: words.ndcgWorkings.idcgTerm, value: idcg, format: "decimal" },
      },
    };
  };
  const linear = ratioOf("query-ndcg", words.ndcgWorkings.ndcgName({ k }), words.ndcgWorkings.ndcgMeaning, "", "grade");
  if (!isGraded || best[0] > HIGHEST_EXPONENT) return [...sums, linear];
  const meaning = words.ndcgWorkings.exponentialMeaning;
  return [
    ...sums,
    linear,
    ratioOf("query-ndcg-exp", words.ndcgWorkings.exponentialName, meaning, "^{\\text{exp}}", "(2 ^ grade - 1)"),
  ];
}

function counted(symbol: string, meaning: string, value: number | number[]): Working["terms"][string] {
  return { symbol, meaning, value, format: "count" };
}
