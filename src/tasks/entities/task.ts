import { defineTask } from "../../engine/declaration.ts";
import { ENTITY_MEASURES, SPAN_MEASURES, supportOf, wholeEntities } from "./metrics.ts";
import { readEntityFiles, whyConllFiles } from "./read/conll.ts";
import { whySpanFiles, whySpans } from "./read/spans.ts";
import { entityStudyOfTables, whyTags } from "./read/tables.ts";
import { findings, warnings } from "./report/findings.ts";
import { example, sections } from "./report/sections.ts";
import type { Summary, Units } from "./units.ts";
import { SENTENCES, selectSentences, summarise } from "./units.ts";

export const entities = defineTask<"entities", Units, Summary>({
  id: "entities",
  title: "Named entities",
  hubTask: "token-classification",
  roles: ["truth", "prediction", "id", "sentence", "count", "weight"],
  uses: ["classes", "ignore", "missing"],
  recogniseFiles: async (inputs) => (await whyConllFiles(inputs)) ?? whySpanFiles(inputs),
  recogniseTables: (tables, settings) => whySpans(tables) ?? whyTags(tables, settings),
  readFiles: readEntityFiles,
  readTables: entityStudyOfTables,

  unit: SENTENCES,
  summarise,
  select: selectSentences,
  measures: ({ text }) => (text.spans ? SPAN_MEASURES : ENTITY_MEASURES),
  classes: ({ types }) =>
    types.map((summary) => ({
      label: summary.label,
      measures: wholeEntities,
      summary,
      support: supportOf(summary),
    })),
  headline: ["f1", "precision", "recall", "f1_macro"],
  classHeadline: ["precision", "recall", "f1"],
  loss: ({ tallies }) => ({ values: tallies.errors, name: "Error count", format: "count" }),

  sections,
  findings: [findings],
  warnings: [warnings],
  example,
});
