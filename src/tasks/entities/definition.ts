import type { TaskDefinition } from "../../engine/definition.ts";
import { readEntityFiles, whyConllFiles } from "./read/conll.ts";
import { whySpanFiles, whySpans } from "./read/spans.ts";
import { entityStudyOfTables, whyTags } from "./read/tables.ts";

export const entities: TaskDefinition<"entities"> = {
  id: "entities",
  title: "Named entities",
  hubTask: "token-classification",
  roles: ["truth", "prediction", "id", "sentence", "count", "weight"],
  uses: ["classes", "ignore", "missing"],
  recogniseFiles: async (inputs) => (await whyConllFiles(inputs)) ?? whySpanFiles(inputs),
  recogniseTables: (tables, settings) => whySpans(tables) ?? whyTags(tables, settings),
  readFiles: readEntityFiles,
  readTables: entityStudyOfTables,
};
