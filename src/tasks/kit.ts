// All that a task is declared with. The library exports the same, so a plugin can do what a built-in task does.
export { InputError } from "../core/errors.ts";
export { formatNumber } from "../core/format.ts";
export { paragraph } from "../core/messages.ts";
export type {
  DeclaredTask,
  FigureDeclaration,
  FindingDeclaration,
  RunContext,
  SectionDeclaration,
  Sections,
  TaskDeclaration,
  WarningDeclaration,
} from "../engine/declaration.ts";
export { defineTask, labels, numbers } from "../engine/declaration.ts";
export { type MetricFamily, unitMean } from "../engine/families.ts";
export type { Contest, FittedSpread, ReadRuns } from "../engine/task.ts";
export { eachUnit, type Totals, type Weighed } from "../engine/totals.ts";
export { texText } from "../formula/tex-text.ts";
export { cumulative, density, groupMeans, histogram, metricBars } from "../report/figures/unit-figures.ts";
export { biased, outliersDominate, unevenErrors } from "../report/findings/errors.ts";
export type { Finding, Warning, Working } from "../results/report.ts";
export { groupInfluence, inGroups, unitInfluence } from "../stats/influence.ts";
export { byName } from "../table/roles/resolve.ts";
export { whyQuantities } from "../table/roles/target-kind.ts";
export { absoluteErrors, squaredErrors } from "./shared/error-sizes.ts";
export { correlations } from "./shared/order/correlations.ts";
export {
  areRatings,
  holdsRatings,
  orderFigure,
  orderSection,
  ranksWell,
  unrelatedToPeople,
} from "./shared/order/report.ts";
