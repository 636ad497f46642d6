import type { Settings } from "../../core/settings.ts";
import type { TaskDefinition } from "../../engine/definition.ts";
import { likelyExperiment, whyExperiment } from "./read/columns.ts";
import { experimentStudy } from "./read/study.ts";

export interface ExperimentSettings extends Settings {
  control?: string;
  split?: Record<string, number>;
}

export const experiment: TaskDefinition<"experiment", ExperimentSettings> = {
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
};
