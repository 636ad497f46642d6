import { z } from "zod/v4";
import { word } from "./schema-parts.ts";

/** Prose, or a list of points. */
const prose = z.union([word, z.array(word).transform((points) => points.map((point) => `- ${point}`).join("\n"))], {
  error: "Give text, or a list of sentences",
});

export const modelSchema = z
  .strictObject({
    name: word,
    description: prose,
    version: word,
    owner: word,
    license: word,
    task: word,
    intendedUse: prose,
    trainingData: prose,
    limitations: prose,
  })
  .partial()
  .describe("The model, for its card.");

export const datasetSchema = z
  .strictObject({ name: word, id: word, taskId: word, split: word, description: prose })
  .partial()
  .describe("The evaluation data, for the model's card.");
