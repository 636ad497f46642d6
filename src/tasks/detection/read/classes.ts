// The truth's classes, and which of them each of a run's labels stands for.
import { InputError } from "../../../core/errors.ts";
import { quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { MOST_CLASSES } from "../../../table/limits.ts";
import { compareLabels } from "../../../table/values/labels.ts";
import type { BoxList } from "./box-list.ts";

const say = phrases.detection;

/** The classes that the truth knows of. */
export interface TruthClasses {
  names: string[];
  /** The name of each label of the truth's boxes. */
  ofLabels: string[];
  /** COCO's category ids, with their names. Empty for other formats. */
  categories: Map<string, string>;
  /** The names of class numbers, from `classes` or a classes.txt among the truth's files. */
  numbered?: string[];
}

function isClassNumber(label: string): boolean {
  return /^(0|-?[1-9]\d*)$/.test(label);
}

export function truthClasses(truth: BoxList, stated: string[] | undefined): TruthClasses {
  if (truth.format === "coco" && truth.categories.size) {
    const categories = distinctNames(truth.categories);
    const ofLabels = truth.labels.map((label) => categories.get(label) as string);
    return { names: [...categories.values()], ofLabels, categories, numbered: stated };
  }
  const numbered = stated ?? (truth.categories.size ? [...truth.categories.values()] : undefined);
  const ofLabels = truth.labels.map((label) => {
    const name = numbered && isClassNumber(label) && !numbered.includes(label) ? numbered[Number(label)] : label;
    if (name !== undefined) return name;
    throw new InputError(
      `the box has class ${quote(label)}, but the class names are for the numbers 0 to ${(numbered?.length ?? 0) - 1}.`,
      "Give `classes` one name for each number, starting with that of 0.",
      truth.locationOfLabel(label),
    );
  });
  const names = [...new Set([...(numbered ?? []), ...[...ofLabels].sort(compareLabels)])];
  return { names, ofLabels, categories: new Map(), numbered };
}

/** In order of id. Two categories of one name stay two classes. */
function distinctNames(categories: Map<string, string>): Map<string, string> {
  const counts = new Map<string, number>();
  for (const name of categories.values()) counts.set(name, (counts.get(name) ?? 0) + 1);
  const sorted = [...categories].sort(([first], [second]) => compareLabels(first, second));
  return new Map(sorted.map(([id, name]) => [id, counts.get(name) === 1 ? name : `${name} (${id})`]));
}

export function refuseTooManyClasses({ labels, file }: BoxList): void {
  if (labels.length <= MOST_CLASSES) return;
  const problem = `the boxes have ${labels.length} different classes, and the limit is ${MOST_CLASSES}.`;
  throw new InputError(problem, "Check that the class is where it should be, and not an id or a score.", { file });
}

/** A label of the run, by its index in `labels`, and the class of the object that a box with that label covers. */
export type Vote = [label: number, truth: string];

export interface RunClasses {
  /** The class of each of the run's labels. */
  names: string[];
  why: Phrase;
  warnings: Warning<Phrase>[];
}

/** One way of reading the run's labels. A number outside a closed list of classes has no name. */
type Naming = (string | undefined)[];

const LEAST_VOTES = 5;

export function runClasses(run: BoxList, truth: TruthClasses, votes: Vote[], stated: number | undefined): RunClasses {
  const offset = stated ?? 0;
  const known = new Set(truth.names);
  const { nameAll, why } = namerFor(run, truth, offset);
  const strays = (naming: Naming): number => naming.filter((name) => !known.has(name as string)).length;
  const agreeing = (naming: Naming): number => votes.filter(([label, name]) => naming[label] === name).length;
  const naming = nameAll(offset);
  const unnamed = run.labels.filter((_, label) => naming[label] === undefined);
  // `categoryOffset: 0` is how a user says that the numbers are meant as they are.
  if (stated !== 0) {
    const better = [offset + 1, offset - 1].find((other) => {
      const shifted = nameAll(other);
      const [now, then] = [agreeing(naming), agreeing(shifted)];
      if (strays(naming) && !strays(shifted)) return then > now || (unnamed.length > 0 && then === now);
      return strays(shifted) <= strays(naming) && then >= Math.max(LEAST_VOTES, 4 * now, votes.length / 4);
    });
    if (better !== undefined) refuseOffByOne(run, truth, better);
    if (unnamed.length) refuseUnnamed(run, truth, unnamed, offset);
    if (known.size && run.labels.length && strays(naming) === naming.length) refuseStrangers(run, truth);
  }
  const names = naming.map((name, label) => name ?? `unlisted ${run.labels[label]}`);
  refuseRespelt(run, names, known);
  const warnings: Warning<Phrase>[] = [];
  if (votes.length >= 4 * LEAST_VOTES && agreeing(naming) < votes.length / Math.max(10, known.size / 3)) {
    if (stated !== 0) refuseDisagreement(run);
    const message = say.warnings.classesDisagree;
    warnings.push({ code: "classes-disagree", message });
  }
  return { names, why: offset ? say.read.classesPaired.afterOffset({ how: why, offset }) : why, warnings };
}

function namerFor(run: BoxList, truth: TruthClasses, offset: number): { nameAll(offset: number): Naming; why: Phrase } {
  const { categories, numbered } = truth;
  const how = say.read.classesPaired;
  const known = new Set(truth.names);
  const by = (why: Phrase, name: (number: number) => string | undefined): ReturnType<typeof namerFor> => ({
    why: run.labels.some(isClassNumber) ? why : how.byName,
    nameAll: (added) =>
      run.labels.map((label) =>
        isClassNumber(label) ? name(Number(label) + added) : (categories.get(label) ?? label),
      ),
  });
  const ownNames = run.labels.map((label) => run.categories.get(label));
  if (!offset && !numbered && ownNames.length && ownNames.every((name) => known.has(name as string)))
    return { nameAll: () => ownNames, why: how.byOwnNames };
  const byId = by(how.byId, (number) => categories.get(String(number)));
  const fitsIds = run.format === "coco" && !byId.nameAll(offset).includes(undefined);
  if (categories.size && (fitsIds || !numbered)) return byId;
  if (!numbered) return by(how.byNumber, String);
  return by(how.byList, (number) => (numbered.includes(String(number)) ? String(number) : numbered[number]));
}

function describe(truth: TruthClasses): string {
  const ids = [...truth.categories.keys()];
  if (ids.length) return `the truth’s categories are ${span(ids)}`;
  return truth.numbered
    ? `the class names are for 0 to ${truth.numbered.length - 1}`
    : `the truth has ${span(truth.names)}`;
}

function span(labels: string[]): string {
  const sorted = [...labels].sort(compareLabels);
  if (!sorted.every(isClassNumber)) return quoteList(sorted, 4);
  return sorted.length > 4 ? `${sorted[0]} to ${sorted.at(-1)}` : sorted.join(", ");
}

function refuseOffByOne(run: BoxList, truth: TruthClasses, better: number): never {
  throw new InputError(
    `the run’s category ids look off by one: it has ${span(run.labels)}, ${describe(truth)}, and they fit better with ${better} added.`,
    `Add \`categoryOffset: ${better}\` to report.yaml, or \`categoryOffset: 0\` if the ids are right as they are.`,
    { file: run.file },
  );
}

function refuseUnnamed(run: BoxList, truth: TruthClasses, unnamed: string[], offset: number): never {
  const added = offset ? ` with ${offset} added` : "";
  throw new InputError(
    `category ${unnamed[0]}${added} is unknown: the run has ${span(run.labels)}, and ${describe(truth)}.`,
    "If the model numbers its classes in its own way (as with COCO’s 80 classes, whose ids run to 90), list their names in its order under `classes`. If it only knows more classes than the truth, add `categoryOffset: 0` to report.yaml.",
    run.locationOfLabel(unnamed[0]),
  );
}

function refuseDisagreement({ file }: BoxList): never {
  throw new InputError(
    "boxes that overlap an object almost never have its class, so the run seems to number its classes in another way.",
    "List the model’s class names in its own order under `classes` in report.yaml. If the classes are right as they are, add `categoryOffset: 0`.",
    { file },
  );
}

function refuseStrangers(run: BoxList, truth: TruthClasses): never {
  throw new InputError(
    `the run and the truth have no class in common: the run has ${span(run.labels)}, and the truth ${span(truth.names)}.`,
    "Name the class numbers with `classes` in report.yaml: a list, or a file with one name a line. If the classes are right as they are, add `categoryOffset: 0`.",
    { file: run.file },
  );
}

/** "Traffic_light" against "traffic light" would score 0 without anything being wrong with the model. */
function refuseRespelt(run: BoxList, names: string[], known: Set<string>): void {
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const spellings = new Map([...known].map((name) => [plain(name), name]));
  const label = names.findIndex((name) => !known.has(name) && !isClassNumber(name) && spellings.has(plain(name)));
  if (label < 0) return;
  const problem = `the run has the class ${quote(names[label])}, and the truth ${quote(spellings.get(plain(names[label])) as string)}.`;
  throw new InputError(problem, "Spell it the same way in both.", run.locationOfLabel(run.labels[label]));
}
