import { defineTask } from "../../engine/declaration.ts";
import { TOKENIZER_NAMES } from "../shared/overlap/tokenizers.ts";
import { headlineOf, MEASURES, segmentScores } from "./measures.ts";
import { readTextFiles } from "./read/line-files.ts";
import { likelyTexts, whyTextFiles, whyTextTables } from "./read/recognise.ts";
import { textStudy } from "./read/study.ts";
import { findings } from "./report/findings.ts";
import { example, sections } from "./report/sections.ts";
import type { TextSettings } from "./settings.ts";
import type { Summary, Units } from "./units.ts";
import { SEGMENTS, selectSegments, summarise } from "./units.ts";

export const text = defineTask<"text", Units, Summary, TextSettings>({
  id: "text",
  title: "Generated text",
  roles: ["truth", "prediction", "id", "count", "weight"],
  uses: ["missing"],
  settings: {
    tokenize: ({ z }) =>
      z
        .enum(TOKENIZER_NAMES)
        .describe(
          "Text: how BLEU splits words. The default is 13a, zh for Chinese, and char for other scripts without spaces.",
        ),
  },
  recogniseFiles: whyTextFiles,
  recogniseTables: whyTextTables,
  likelyColumns: likelyTexts,
  readFiles: readTextFiles,
  readTables: textStudy,

  unit: SEGMENTS,
  summarise,
  select: selectSegments,
  measures: () => MEASURES,
  headline: ({ scoring }) => headlineOf(scoring),
  primary: ({ scoring }) => [scoring.primary],
  loss(units) {
    const { name, values, isError } = segmentScores(units);
    return isError
      ? { name, values, format: "percent" }
      : {
          name: `1 − ${name}`,
          score: name,
          metrics: name === "chrF" ? ["chrf"] : undefined,
          values: values.map((score) => 1 - score),
          format: "percent",
        };
  },

  sections,
  findings: [findings],
  example,
});
