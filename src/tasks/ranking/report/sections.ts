// What a run's page says: its sections and its findings.

import { paragraph } from "../../../core/messages.ts";
import type { Sections } from "../../../engine/declaration.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import { unitsWhere } from "../../shared/finding-units.ts";
import { type Context, relevantCount } from "../units.ts";
import { workedQuery } from "./worked-query.ts";

const NOTABLE_FAILURES = 0.05;
const NOTABLE_MISSES = 0.2;

/** `at` gives a metric's value at the main cut-off. */
function atMainCutoff({ summary, run }: Context): { k: number; at(name: string): number } {
  const k = summary.units.mainCutoff;
  return { k, at: (name) => run.metrics[`${name}@${k}`].value ?? 0 };
}

export const SECTIONS: Sections<Context> = {
  "top-k"(context) {
    const { k, at } = atMainCutoff(context);
    const { title, text } = context.locale.ranking.topKSection;
    const { ideal, size } = context.summary.units;
    return {
      place: "metrics",
      title,
      text: text({ relevant: ideal.grades.length / size, k, found: at("precision") * k }),
      metrics: [`precision@${k}`, `recall@${k}`, `f1@${k}`],
      figures: ["against-k"],
    };
  },
  "map-at-k"(context) {
    const { k, at } = atMainCutoff(context);
    const say = context.locale.ranking.mapAtKSection;
    const [map, capped] = [at("map"), at("map_capped")];
    return {
      place: "metrics",
      title: say.title,
      text: say[map === capped ? "same" : "text"]({ k, map, capped }),
      metrics: [`map@${k}`, `map_capped@${k}`, `mrr@${k}`],
      figures: ["map-against-k"],
    };
  },
  "first-hit"(context) {
    const { k, at } = atMainCutoff(context);
    const { title, text } = context.locale.ranking.firstHitSection;
    return {
      place: "metrics",
      title,
      text: text({ share: at("success"), k }),
      metrics: ["mrr", `success@${k}`],
      figures: ["first-hit"],
    };
  },
  ndcg(context) {
    const { k, at } = atMainCutoff(context);
    const say = context.locale.ranking.ndcgSection;
    const gains = context.summary.units.ideal.isGraded
      ? say.graded({ k, linear: at("ndcg"), exponential: at("ndcg_exp") })
      : say.ungraded;
    return {
      place: "main",
      title: say.title,
      text: paragraph(say.text, gains),
      metrics: [`ndcg@${k}`, `ndcg_exp@${k}`, "ndcg"],
      figures: ["ndcg"],
    };
  },
  map({ summary, locale }) {
    const { longestList, hits, ideal } = summary.units;
    const { title, text } = locale.ranking.mapSection;
    return {
      place: "metrics",
      title,
      text: text({ depth: longestList, found: hits.ranks.length, relevant: ideal.grades.length }),
      metrics: ["map", "r_precision"],
      figures: ["pr"],
    };
  },
  spread: ({ locale }) => ({ place: "failures", ...locale.ranking.spreadSection, figures: ["spread", "spread-ap"] }),
  "one-query": workedQuery,
};

export function emptyTop({ summary, totals, locale }: Context): TaskFinding[] {
  const k = summary.units.mainCutoff;
  const failed = totals.sum(`first_rank > ${k}`);
  const share = failed / totals.total;
  if (!(share >= NOTABLE_FAILURES)) return [];
  const text = locale.ranking.findings.emptyTop({ failed, queries: totals.total, share, k });
  const units = unitsWhere(totals, `first_rank > ${k}`, locale.evidence.titles.emptyTop({ k }));
  return [{ code: "nothing-relevant-in-top-k", text, severity: 0.4 + 0.4 * share, section: "first-hit", units }];
}

export function neverRetrieved({ summary, locale }: Context): TaskFinding[] {
  const relevant = summary.units.ideal.grades.length;
  const missed = relevant - summary.units.hits.ranks.length;
  const share = missed / relevant;
  if (missed < 2 || share < NOTABLE_MISSES) return [];
  const text = locale.ranking.findings.neverRetrieved({ missed, relevant, share });
  const { starts } = summary.units.hits;
  const units = {
    title: locale.evidence.titles.neverRetrieved,
    has: (query: number) => starts[query + 1] - starts[query] < relevantCount(summary.units, query),
  };
  return [{ code: "relevant-never-retrieved", text, severity: 0.3 + 0.3 * share, section: "map", units }];
}
