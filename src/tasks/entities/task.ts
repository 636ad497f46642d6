import type { Task } from "../../engine/task.ts";
import { ENTITY_MEASURES, SPAN_MEASURES, supportOf, wholeEntities } from "./metrics.ts";
import type { Summary, Units } from "./units.ts";
import { SENTENCES, selectSentences, summarise } from "./units.ts";

export const entitiesTask: Task<Units, Summary> = {
  id: "entities",
  unit: SENTENCES,
  summarise,
  select: selectSentences,
  measures: ({ text }) => (text.spans ? SPAN_MEASURES : ENTITY_MEASURES),
  classes: ({ types }) =>
    types.map((summary) => ({
      ...{ label: summary.label, measures: wholeEntities, summary },
      support: supportOf(summary),
    })),
  headline: () => ["f1", "precision", "recall", "f1_macro"],
  classHeadline: ["precision", "recall", "f1"],
  losses: ({ tallies }) => ({ values: tallies.errors, name: "Error count", format: "count" }),
};
