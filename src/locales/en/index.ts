import { agreement } from "./agreement.ts";
import { benchmark } from "./benchmark.ts";
import { breakdown } from "./breakdown.ts";
import { capacity } from "./capacity.ts";
import { card } from "./card.ts";
import { charts } from "./charts.ts";
import { classes } from "./classes.ts";
import { classification } from "./classification.ts";
import { correction } from "./correction.ts";
import { decision } from "./decision.ts";
import { detection } from "./detection.ts";
import { engine, figures, findings, nouns, unused, warnings } from "./engine.ts";
import { entities } from "./entities.ts";
import { errorSizes } from "./error-sizes.ts";
import { evidence } from "./evidence.ts";
import { exampleList } from "./example-list.ts";
import { experiment } from "./experiment.ts";
import { fairness } from "./fairness.ts";
import { filter } from "./filter.ts";
import { forecast } from "./forecast.ts";
import { formulas } from "./formulas.ts";
import { front } from "./front.ts";
import { grammar } from "./grammar.ts";
import { history } from "./history.ts";
import { matrix } from "./matrix.ts";
import { mistakes } from "./mistakes.ts";
import { models } from "./models.ts";
import { order } from "./order.ts";
import { overlap } from "./overlap.ts";
import { page } from "./page.ts";
import { periods } from "./periods.ts";
import { pictures } from "./pictures.ts";
import { preference } from "./preference.ts";
import { ranking } from "./ranking.ts";
import { regression } from "./regression.ts";
import { report } from "./report.ts";
import { scores } from "./scores.ts";
import { search } from "./search.ts";
import { segmentation } from "./segmentation.ts";
import { site } from "./site.ts";
import { sliceChanges } from "./slice-changes.ts";
import { sql } from "./sql.ts";
import { statistics } from "./statistics.ts";
import { suite } from "./suite.ts";
import { summary } from "./summary.ts";
import { tables } from "./tables.ts";
import { team } from "./team.ts";
import { markdown, terminal } from "./terminal.ts";
import { text } from "./text.ts";

export const en = {
  grammar,
  nouns,
  engine,
  figures,
  findings,
  warnings,
  unused,
  agreement,
  benchmark,
  breakdown,
  card,
  charts,
  classes,
  classification,
  capacity,
  correction,
  decision,
  detection,
  entities,
  errorSizes,
  evidence,
  exampleList,
  experiment,
  fairness,
  filter,
  forecast,
  front,
  formulas,
  history,
  markdown,
  matrix,
  mistakes,
  models,
  order,
  overlap,
  page,
  periods,
  pictures,
  preference,
  ranking,
  regression,
  report,
  scores,
  search,
  segmentation,
  sliceChanges,
  sql,
  statistics,
  suite,
  site,
  summary,
  tables,
  team,
  terminal,
  text,
};
