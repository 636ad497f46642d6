import type { Settings } from "../../core/settings.ts";
import type { TaskDefinition } from "../../engine/definition.ts";
import type { TokenizerName } from "../shared/overlap/tokenizers.ts";
import { TOKENIZER_NAMES } from "../shared/overlap/tokenizers.ts";
import { readTextFiles } from "./read/line-files.ts";
import { likelyTexts, whyTextFiles, whyTextTables } from "./read/recognise.ts";
import { textStudy } from "./read/study.ts";

export interface TextSettings extends Settings {
  tokenize?: TokenizerName;
}

export const text: TaskDefinition<"text", TextSettings> = {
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
};
