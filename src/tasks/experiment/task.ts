import { defineTask } from "../../engine/declaration.ts";
import type { Measures } from "../../engine/measures.ts";
import { combine } from "../../engine/measures.ts";
import { gather } from "../../stats/groups.ts";
import { meanValueOf } from "./metrics/mean-value.ts";
import { ratesOf } from "./metrics/rates.ts";
import { likelyExperiment, whyExperiment } from "./read/columns.ts";
import { experimentStudy } from "./read/study.ts";
import { overview, verdicts } from "./report/overview.ts";
import type { ExperimentSettings } from "./settings.ts";
import type { Units } from "./units.ts";
import { mapFunnel, type Summary } from "./units.ts";

export const experiment = defineTask<"experiment", Units, Summary, ExperimentSettings>({
  id: "experiment",
  title: "A/B experiments",
  roles: ["group", "impressions", "clicks", "conversions", "value", "unit", "id", "count"],
  uses: ["missing"],
  settings: {
    control: ({ word }) => word.describe("Experiment: the arm that the others are compared with."),
    split: ({ z, byName }) =>
      byName(z.number().positive()).describe(
        "Experiment: the intended share of each arm. The default is equal shares.",
      ),
  },
  recogniseTables: (tables, settings) =>
    tables[0].truth ? undefined : whyExperiment(tables[0], tables.length, settings),
  likelyColumns: likelyExperiment,
  readTables: experimentStudy,

  unit: ({ design }) => design.unit,
  summarise: (funnel, weights) => ({ funnel, weights, size: funnel.impressions.length }),
  select: (units, indices) => ({ ...units, ...mapFunnel(units, (amounts) => gather(amounts, indices)) }),
  measures: measuresOf,
  primary: ["mean_value", "ctr", "cr_per_impression"],
  headline: (units) => measuresOf(units).metrics.map(({ id }) => id),

  overview,
  verdicts,
});

function measuresOf({ design }: Units): Measures<Summary> {
  return combine(ratesOf(design), meanValueOf(design));
}
