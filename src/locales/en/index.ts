import { benchmark } from "./benchmark.ts";
import { breakdown } from "./breakdown.ts";
import { classes } from "./classes.ts";
import { classification } from "./classification.ts";
import { decision } from "./decision.ts";
import { detection } from "./detection.ts";
import { engine, figures, findings, nouns, unused, warnings } from "./engine.ts";
import { entities } from "./entities.ts";
import { errorSizes } from "./error-sizes.ts";
import { experiment } from "./experiment.ts";
import { forecast } from "./forecast.ts";
import { grammar } from "./grammar.ts";
import { history } from "./history.ts";
import { mistakes } from "./mistakes.ts";
import { page } from "./page.ts";
import { pictures } from "./pictures.ts";
import { ranking } from "./ranking.ts";
import { regression } from "./regression.ts";
import { report } from "./report.ts";
import { segmentation } from "./segmentation.ts";
import { summary } from "./summary.ts";
import { tables } from "./tables.ts";
import { text } from "./text.ts";

export const en = {
  grammar,
  nouns,
  engine,
  figures,
  findings,
  warnings,
  unused,
  benchmark,
  breakdown,
  classes,
  classification,
  decision,
  detection,
  entities,
  errorSizes,
  experiment,
  forecast,
  history,
  mistakes,
  page,
  pictures,
  ranking,
  regression,
  report,
  segmentation,
  summary,
  tables,
  text,
};
