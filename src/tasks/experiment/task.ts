import { defineTask } from "../../engine/declaration.ts";
import type { Weighed } from "../../engine/totals.ts";
import { meanValue, RATES, rates, stageCounts } from "./metrics.ts";
import { likelyExperiment, whyExperiment } from "./read/columns.ts";
import { experimentStudy } from "./read/study.ts";
import { overview } from "./report/overview.ts";
import { verdicts } from "./report/verdicts.ts";
import type { ExperimentSettings, Units } from "./units.ts";

export const experiment = defineTask<"experiment", Units, Weighed<Units>, ExperimentSettings>(
  ({ experiment: say }) => ({
    id: "experiment",
    title: say.title,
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

    unit: ({ design }) => say.units[design.unit],
    families: ({ design }) => [stageCounts(design, say), rates(design, say), meanValue(design, say)],
    primary: ["mean_value", "ctr", "cr_per_impression"],
    headline: [...Object.keys(RATES), "mean_value"],

    overview,
    verdicts,
  }),
);
