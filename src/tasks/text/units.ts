import type { Settings } from "../../core/settings.ts";
import type { RunContext } from "../../engine/declaration.ts";
import type { Weighed } from "../../engine/totals.ts";
import type { Phrase } from "../../locales/phrases.ts";
import { sum } from "../../stats/sums.ts";
import type { Segment } from "../shared/overlap/counts.ts";
import type { TokenizerName } from "../shared/overlap/tokenizers.ts";
import type { Tallies } from "../shared/tallies.ts";
import { EDIT_KINDS, type Level, type Tally } from "./score/segment.ts";

export interface TextSettings extends Settings {
  tokenize?: TokenizerName;
}

/** What is the same for all of a report's runs. */
export interface Scoring {
  tokenizer: TokenizerName;
  /** Characters for a script without spaces, in which a whole sentence would count as one word. */
  level: Level;
  /** The id of the metric that the report leads with. */
  primary: string;
  /** References for each segment, or "var" as in sacreBLEU's signature. */
  referenceCount: number | "var";
  hasShortAnswers: boolean;
}

export interface Units {
  size: number;
  values: Tallies<Tally>;
  scoring: Scoring;
  /** The segment that the page works through, if `show` allows one. */
  worked?: Segment & { place: Phrase; values: Tallies<Tally> };
}

export type Summary = Weighed<Units>;
export type Context = RunContext<Summary, Units>;

/** How sacreBLEU would name these settings. Scores compare only under the same signature. */
export function signaturesOf({ referenceCount, tokenizer }: Scoring): Record<"BLEU" | "chrF", string> {
  return {
    BLEU: `nrefs:${referenceCount}|case:mixed|eff:no|tok:${tokenizer}|smooth:exp`,
    chrF: `nrefs:${referenceCount}|case:mixed|eff:yes|nc:6|nw:0|space:no`,
  };
}

export function editsAt(tallies: Tallies<Tally>, level: Level, unit: number): number {
  return sum(EDIT_KINDS.map((kind) => tallies[`${level}_${kind}`][unit]));
}
