import { InputError } from "../../../core/errors.ts";
import { didYouMean, quote, quoteList, settingOrFlag } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { extent, weightByGroup } from "../../../stats/sums.ts";
import type { Vocabulary } from "../../../table/values/vocabulary.ts";
import type { ClassificationSettings } from "../units.ts";
import type { RunColumns } from "./run-values.ts";

const say = phrases.classification;

/** Pairs of labels, positive first, whose meaning goes without saying. */
const USUAL_PAIRS = [
  ["1", "0"],
  ["1", "-1"],
  ["yes", "no"],
  ["positive", "negative"],
];

/** These say so only as a pair: y beside x is not yes. */
const SHORT_PAIRS = [
  ["t", "f"],
  ["y", "n"],
  ["pos", "neg"],
  ["是", "否"],
];

export interface Positive {
  key: string;
  why: Phrase;
}

/** With one class in all the data, adds the class that it is not, so that a threshold has two sides. */
export function addMissingSide(vocabulary: Vocabulary): void {
  const [only, ...others] = vocabulary.keys();
  if (others.length) return;
  const written = vocabulary.writtenAs(only).toLowerCase();
  const opposite = USUAL_PAIRS.find((pair) => pair.includes(written))?.find((key) => key !== written);
  vocabulary.addKey(opposite ? vocabulary.keyOf(opposite) : `not ${vocabulary.labelOf(only)}`);
}

/** The class that a score is about by convention: 1 of 0 and 1, yes of yes and no. */
function usualPositive(
  keys: string[],
  vocabulary: Vocabulary,
  pairs = [...USUAL_PAIRS, ...SHORT_PAIRS],
): string | undefined {
  const written = keys.map((key) => vocabulary.writtenAs(key).toLowerCase());
  const pair = pairs.find((candidate) => keys.length === 2 && candidate.every((key) => written.includes(key)));
  return pair && keys[written.indexOf(pair[0])];
}

export function choosePositive(
  runs: RunColumns[],
  vocabulary: Vocabulary,
  settings: ClassificationSettings,
): Positive | undefined {
  const keys = vocabulary.keys();
  if (settings.positive !== undefined) return statedPositive(settings.positive, vocabulary);
  const scored = runs
    .find((run) => run.classScores.size === 1)
    ?.classScores.keys()
    .next().value;
  if (scored !== undefined) return { key: scored, why: say.why.scoreIsNamedAfterIt };

  const truthKeys = new Set(runs.flatMap((run) => run.truth.keys));
  const sides = keys.length === 2 ? keys : keys.filter((key) => truthKeys.has(key));
  if (sides.length !== 2) return undefined;
  const usual =
    usualPositive(sides, vocabulary) ??
    sides.find((key) => USUAL_PAIRS.some(([positive]) => positive === vocabulary.writtenAs(key).toLowerCase()));
  if (usual !== undefined) return { key: usual, why: phrases.tables.why.usualName };
  const [first, second] = sides.map((key) => sizeOf(key, runs[0]));
  if (first === second) return { key: sides[1], why: say.why.lastOfEquals };
  return { key: sides[first < second ? 0 : 1], why: say.why.rarer };
}

function statedPositive(stated: string, vocabulary: Vocabulary): Positive {
  const key = vocabulary.keyOf(stated);
  if (vocabulary.keys().includes(key)) return { key, why: phrases.tables.why.chosen };
  const labels = vocabulary.keys().map((other) => vocabulary.labelOf(other));
  throw new InputError(
    `the positive class ${quote(stated)} is not one of the classes, ${quoteList(labels)}.`,
    `${didYouMean(stated, labels)}Set \`positive\` to one of them.`,
    { setting: "positive" },
  );
}

function sizeOf(key: string, { truth, rows }: RunColumns): number {
  const sizes = weightByGroup(truth.codes, truth.keys.length, rows.counts);
  return truth.keys.reduce((total, other, code) => total + (other === key ? sizes[code] : 0), 0);
}

/** The class that a lone, unnamed score is about, if one can be said to be. */
export function ownerOfLoneScore(
  run: RunColumns,
  vocabulary: Vocabulary,
  settings: ClassificationSettings,
): string | undefined {
  const keys = vocabulary.keys();
  const truthKeys = keys.length === 2 ? keys : keys.filter((key) => run.truth.keys.includes(key));
  const owner =
    settings.positive === undefined
      ? usualPositive(truthKeys, vocabulary)
      : (usualPositive(truthKeys, vocabulary, USUAL_PAIRS) ?? vocabulary.keyOf(settings.positive));
  if (owner !== undefined || (run.predicted && truthKeys.length > 2)) return owner;
  const labels = truthKeys.map((key) => vocabulary.labelOf(key));
  const { name, values } = run.loneScore as NonNullable<RunColumns["loneScore"]>;
  const highest = run.truth.keys[run.truth.codes[values.indexOf(extent(values)[1])]];
  throw new InputError(
    `nothing says which of ${quoteList(labels)} the score ${quote(name)} is about.`,
    `Name the class that a high score stands for, for instance ${settingOrFlag("positive", vocabulary.labelOf(highest))}.`,
    { file: run.file },
  );
}
