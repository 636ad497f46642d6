import { z } from "zod/v4";
import { listOf, word } from "../settings/schema-parts.ts";

const bound = z.number().nullable();

/** What defines a team's metric, in a page's front matter and under `metrics` in report.yaml. */
export const METRIC_FIELDS = {
  title: word.optional().describe("Give the page's heading."),
  summary: word.optional().describe("Give one plain sentence."),
  owner: word.optional().describe("Name the team or the person to ask."),
  status: z.enum(["draft", "approved", "deprecated"]).optional().describe("Use draft, approved or deprecated."),
  tags: listOf(word).optional().describe("List words to find it by, as in [fraud, money]."),
  formula: word.describe("Write arithmetic, such as (5 * fp + 200 * fn) / n or sum(amount * fn)."),
  better: z.enum(["higher", "lower", "neither"]).optional().describe("Use higher, lower or neither."),
  format: z
    .enum(["percent", "decimal", "count", "quantity"])
    .optional()
    .describe("Use percent, decimal, count or quantity."),
  range: z
    .tuple([bound, bound])
    .refine(([lowest, highest]) => lowest === null || highest === null || lowest < highest)
    .optional()
    .describe("Give the lowest and the highest value, as in [0, 1] or [0, null]."),
  headline: z.boolean().optional().describe("Use true or false."),
};
