import type { SourceLocation } from "../../../core/errors.ts";
import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { countOf } from "../../../core/wording.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import type { Column } from "../../../table/table.ts";
import { compareLabels } from "../../../table/values/labels.ts";
import type { TagSet } from "../tags.ts";
import type { ShownText, TaggedText, Units } from "../units.ts";
import { predictedCount, summarise, trueCount, unitsOf } from "../units.ts";

const say = phrases.entities;

/** The number of a true tag that `ignore` names. */
export const IGNORED = -1;
const MOST_NAMED_TYPES = 6;

/** A run's tags, and all else that its sample needs. */
export interface TaggedRun extends Omit<Sample, "units" | "size"> {
  text: TaggedText;
  placeOf(sentence: number): Phrase;
  /** Only where `show` names them. */
  tokensAt?(sentence: number): string[] | ShownText;
}

export function entityStudy(runs: TaggedRun[], { types }: Pick<TagSet, "types">): ReadRuns<Units> {
  const samples = runs.map(({ text, tokensAt, ...rest }): Sample<Units> => {
    const units = unitsOf(text, types);
    if (tokensAt) {
      units.shownAt = (sentence) => {
        const shown = tokensAt(sentence);
        return { place: rest.placeOf(sentence), ...(Array.isArray(shown) ? { tokens: shown } : shown) };
      };
    }
    return { ...rest, units, size: units.size, warnings: [...rest.warnings, ...renamedTypes(units)] };
  });
  const { closes, text } = samples[0].units;
  const ofTags = [
    { name: say.facts.tokens, value: formatNumber(text.truth.length, "count") },
    { name: say.facts.tags, value: closes[0] ? "BIOES" : "BIO" },
  ];
  const named = types.length ? phrases.engine.series({ items: types.toSorted(compareLabels) }) : say.facts.noTypes;
  const facts = [
    { name: phrases.engine.task, value: say.title },
    { name: say.facts.types, value: types.length <= MOST_NAMED_TYPES ? named : formatNumber(types.length, "count") },
    ...(text.spans ? [] : ofTags),
  ];
  return { samples, facts, warnings: [] };
}

/** Predicted types that seem to be the truth's under other names, as PERSON is PER. */
function renamedTypes(units: Units): Warning<Phrase>[] {
  const { types } = summarise(units, undefined);
  const unknown = types.filter((type) => !trueCount(type)).map(({ label }) => label);
  const unused = types.filter((type) => !predictedCount(type)).map(({ label }) => label.toLowerCase());
  const sharesNone = unused.length > 0 && unknown.length + unused.length >= types.length;
  const isRespelt = (label: string): boolean => unused.some((own) => own.startsWith(label) || label.startsWith(own));
  const renamed = unknown.filter((label) => sharesNone || isRespelt(label.toLowerCase()));
  return renamed.length ? [misreading("types-differ", say.warnings.typesDiffer({ types: renamed }))] : [];
}

export function withoutIgnored(text: TaggedText): TaggedText {
  if (!text.truth.includes(IGNORED)) return text;
  const kept: TaggedText = { starts: [0], truth: [], predicted: [] };
  for (let sentence = 0; sentence + 1 < text.starts.length; sentence++) {
    for (let at = text.starts[sentence]; at < text.starts[sentence + 1]; at++) {
      if (text.truth[at] === IGNORED) continue;
      kept.truth.push(text.truth[at]);
      kept.predicted.push(text.predicted[at]);
    }
    kept.starts.push(kept.truth.length);
  }
  return kept;
}

/** One number for each sentence's true tags, which tells whether two runs have their sentences in the same order. */
export function truthChecksums({ starts, truth }: TaggedText, locationOf: Column["locationOf"]): Column {
  const numbers = new Float64Array(starts.length - 1).map((_, sentence) => {
    let checksum = 0;
    // Small, since numbers that agree to six digits count as equal.
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++)
      checksum = (checksum * 131 + truth[at] + 1) % 499_979;
    return checksum;
  });
  return { kind: "numbers", name: "tags", numbers, locationOf };
}

export function unequalLengths(truth: number, predicted: number, location: SourceLocation): InputError {
  return new InputError(
    `the sentence has ${countOf(truth, { one: "true tag", many: "true tags" })} and ${predicted} predicted.`,
    "Give each token one tag on both sides. If the model cut the sentence short, fill its prediction up with O.",
    location,
  );
}
