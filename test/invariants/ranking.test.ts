import fc from "fast-check";
import { expect, test } from "vitest";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";
import { en } from "../../src/locales/en/index.ts";
import { Entries } from "../../src/tasks/ranking/read/entries.ts";
import { RankingStudy } from "../../src/tasks/ranking/read/study.ts";
import { curvesOf } from "../../src/tasks/ranking/report/curves.ts";
import { workedQuery } from "../../src/tasks/ranking/report/worked-query.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { expectValues } from "../support/numbers.ts";
import { measured, testInvariants } from "./suite.ts";

const CUTOFFS = [1, 3, 10];
const maybe = (value) => fc.option(value, { nil: undefined });
const item = fc.record({ grade: maybe(fc.integer({ min: -1, max: 3 })), score: maybe(fc.nat(5)) });
// Every query has a relevant item and a result, so that no choice of them is refused.
const query = fc.array(item, { maxLength: 40, size: "max" }).map((items) => [...items, { grade: 1 }, { score: 2 }]);
const queries = fc.array(query, { minLength: 2, maxLength: 6 });

function studyOf(list) {
  const entriesOf = (kind, key) => {
    const entries = new Entries(kind, kind, (line) => ({ line }));
    for (const [id, items] of list.entries()) {
      for (const [place, own] of items.entries())
        if (own[key] !== undefined) entries.add(entries.queryCode(`q${id}`), `d${place}`, own[key], entries.size);
    }
    return entries;
  };
  const study = new RankingStudy({ entries: entriesOf("judgements", "grade") }, { k: CUTOFFS });
  return taskCalled("ranking").studyOf(study.addRun("run", entriesOf("run", "score")), {});
}

testInvariants({ units: queries, studyOf });

test("the relevant results have the ranks that sorting the whole list gives", () => {
  fc.assert(
    fc.property(query, (items) => {
      const ranks = items
        .map((own, place) => ({ ...own, id: `d${place}` }))
        .filter(({ score }) => score !== undefined)
        .sort((first, second) => second.score - first.score || (first.id < second.id ? 1 : -1))
        .flatMap(({ grade }, place) => (grade > 0 ? [place + 1] : []));
      expect(studyOf([items]).samples[0].units.hits.ranks).toEqual(ranks);
    }),
  );
});

test("the curves against k pass through the metrics", () => {
  fc.assert(
    fc.property(queries, (list) => {
      const study = studyOf(list);
      const weights = Float64Array.from(list, (_, place) => place + 0.5);
      const curves = Object.entries(curvesOf(study.task.summarise(study.samples[0].units, weights)));
      const onCurves = curves.flatMap(([id, values]) => CUTOFFS.map((k) => [`${id}@${k}`, values[k - 1]]));
      expectValues(measured(study, weights), Object.fromEntries(onCurves));
    }),
  );
});

test("the worked query's sums give that query's metrics", () => {
  const metricOf = { "query-ap": "map", "query-ndcg": "ndcg@10", "query-ndcg-exp": "ndcg_exp@10" };
  const seen = new Set();
  fc.assert(
    fc.property(queries, (list) => {
      const study = studyOf(list);
      const [{ units }] = study.samples;
      const alone = measured(study, new Float64Array(list.length).with(units.example.query, 1));
      for (const { id, formula, terms } of workedQuery({ summary: { units }, locale: en }).workings.filter(
        ({ id }) => id in metricOf,
      )) {
        seen.add(id);
        expectValues(alone, { [metricOf[id]]: compute(parseFormula(formula), (term) => terms[term].value) });
      }
    }),
  );
  expect(seen.size).toBe(3);
});
