import type { Segment } from "../../shared/overlap/counts.ts";
import { UNSPACED } from "../../shared/overlap/tokenizers.ts";

const BETWEEN = new RegExp(`${UNSPACED.source}\\s+(?=${UNSPACED.source})`, "gu");
const BESIDE = new RegExp(`(?<=${UNSPACED.source})\\s+|(?<!\\s)\\s+(?=${UNSPACED.source})`, "gu");
/** Spaces for each character. Thai has fewer between its phrases. */
const SEGMENTED = 0.15;

/** A word in Latin letters weighs as one character does, so that a few English names do not outvote a Chinese sentence. */
export function spacedWordsIn(text: string): number {
  return text.replace(UNSPACED, " ").match(/\p{L}[\p{L}\p{M}]*/gu)?.length ?? 0;
}

/** Whether one of these texts, in a script without spaces, was cut into words or characters, and another was not cut so. */
export function areSegmentedUnalike(references: string, outputs: string[]): boolean {
  const unspaced = references.match(UNSPACED)?.length;
  if (!unspaced || unspaced <= spacedWordsIn(references)) return false;
  const rates = [references, ...outputs].flatMap((text) => {
    const characters = text.match(UNSPACED)?.length;
    return characters ? (text.match(BETWEEN)?.length ?? 0) / characters : [];
  });
  const most = Math.max(...rates);
  return most > SEGMENTED && Math.min(...rates) < (2 / 3) * most;
}

/** Spaces between words in other scripts stay. */
export function unsegmented({ references, output }: Segment): Segment {
  return { references: references.map((text) => text.replace(BESIDE, "")), output: output.replace(BESIDE, "") };
}
