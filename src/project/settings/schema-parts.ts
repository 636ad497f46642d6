import { z } from "zod/v4";
import { LANGUAGES } from "../../locales/languages.ts";

/** YAML reads `1` and `true` as a number and a boolean, but a label or a name is always text. */
export const word = z
  .union([z.string(), z.number(), z.boolean()], { error: "Give a word or a number" })
  .transform(String);

export const path = word.pipe(z.string().min(1));

/** A list, or one item that stands for a list of one. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** A mapping with the user's own names as keys. zod's record refuses one that has the key "constructor". */
export function byName<Value extends z.ZodType>(
  value: Value,
): z.ZodObject<Record<never, never>, z.core.$catchall<Value>> {
  return z.object({}).catchall(value);
}

export const language = z.enum(LANGUAGES);
