import { lazy } from "../../core/lazy.ts";
import { defineTask } from "../../engine/declaration.ts";
import { measuresOf } from "../../engine/families.ts";
import { ofTags, overTypes, wholeEntities } from "./metrics.ts";
import { readEntityFiles, whyConllFiles } from "./read/conll.ts";
import { whySpanFiles, whySpans } from "./read/spans.ts";
import { entityStudyOfTables, whyTags } from "./read/tables.ts";
import { exampleOf, FIGURES } from "./report/figures.ts";
import { namedEntities } from "./report/marked-sentences.ts";
import { doubtfulTags, mainError, SECTIONS, weakType } from "./report/sections.ts";
import { type Summary, selectSentences, summarise, trueCount, type Units } from "./units.ts";

export const entities = defineTask<"entities", Units, Summary>((locale) => {
  const say = locale.entities;
  const ofOneType = lazy(() => measuresOf(locale.engine, wholeEntities(say)));
  return {
    id: "entities",
    title: say.title,
    hubTask: "token-classification",
    roles: ["truth", "prediction", "id", "sentence", "count", "weight"],
    uses: ["classes", "ignore", "missing"],
    recogniseFiles: async (inputs) => (await whyConllFiles(inputs)) ?? whySpanFiles(inputs),
    recogniseTables: (tables, settings) => whySpans(tables) ?? whyTags(tables, settings),
    readFiles: readEntityFiles,
    readTables: entityStudyOfTables,

    unit: say.sentences,
    summarise,
    select: selectSentences,
    // Spans with offsets have no tags to count.
    families: ({ text }) => [wholeEntities(say), overTypes(locale), !text.spans && ofTags(say)],
    classes: ({ types }) =>
      types.map((summary) => ({ label: summary.label, measures: ofOneType(), summary, support: trueCount(summary) })),
    headline: ["f1", "precision", "recall", "f1_macro"],
    classHeadline: ["precision", "recall", "f1"],
    loss: { value: "errors", name: say.errorCount, format: "count" },

    figures: FIGURES,
    sections: SECTIONS,
    findings: [weakType, mainError],
    warnings: [doubtfulTags],
    shownAnswer: ({ units }, sentence) => namedEntities(units, sentence, say),
    example: ({ units }, sentence) => exampleOf(units, sentence, say),
  };
});
