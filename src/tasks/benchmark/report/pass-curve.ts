// pass@k and pass^k at each k that the chart and the slider have.
import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { weighed } from "../../../engine/totals.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type PlotFigure, plotPoint } from "../../../results/figure.ts";
import { gather } from "../../../stats/groups.ts";
import { crossParts, membersOf, partitionByKey } from "../../../stats/partition.ts";
import { weightByGroup } from "../../../stats/sums.ts";
import { passesAt, questionCount } from "../metrics/means.ts";
import { type Context, fewestAttempts, type Passes } from "../units.ts";

const USUAL_KS = [
  ...Array.from({ length: 20 }, (_, index) => index + 1),
  25,
  30,
  40,
  50,
  64,
  75,
  100,
  128,
  150,
  200,
  256,
  500,
  1000,
];

type Curve = { k: number; scope: Scope }[];

export function passCurve({ summary: { size, weights }, locale }: Context, passes: Passes): Curve {
  // Questions with the same attempts and passes have the same chances, so one of them stands for all.
  const alike = crossParts(
    partitionByKey(size, (question) => passes.attempts[question]),
    partitionByKey(size, (question) => passes.passed[question]),
  );
  const firsts = Uint32Array.from(membersOf(alike), ([first]) => first);
  const tried = { attempts: gather(passes.attempts, firsts), passed: gather(passes.passed, firsts) };
  const summary = weighed({ size: alike.count, passes: tried }, weightByGroup(alike.partOf, alike.count, weights));
  const { engine, benchmark: say } = locale;
  const most = fewestAttempts(passes.attempts);
  return [...new Set([...USUAL_KS, ...passes.ks, most])]
    .filter((k) => k <= most)
    .sort((first, second) => first - second)
    .map((k) => ({
      k,
      scope: new Scope(measuresOf(engine, questionCount(say), ...passesAt(k, passes.outcome, say)), summary),
    }));
}

export function passCurveFigure(curve: Curve, { passChart: say }: Locale["benchmark"]): PlotFigure {
  const most = curve[curve.length - 1].k;
  return {
    kind: "plot",
    id: "pass-at-k",
    title: say.title,
    description: say.description,
    overlay: say.overlay,
    x: { title: say.x, format: "count", domain: [1, most], scale: most > 50 ? "log" : undefined },
    y: { title: say.y, format: "percent", domain: [0, 1] },
    series: ["pass@k", "pass^k"].map((name, index) => ({
      name,
      style: "line-and-dots",
      points: curve.map(({ k, scope }) => plotPoint(k, scope.measure(scope.measures.metrics[index]).value ?? 0)),
    })),
  };
}
