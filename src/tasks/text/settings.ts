import type { Settings } from "../../core/settings.ts";
import type { TokenizerName } from "../shared/overlap/tokenizers.ts";

export interface TextSettings extends Settings {
  tokenize?: TokenizerName;
}
