import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { plainName, ROLE_NAMES } from "../../../table/roles/names.ts";
import type { Predictions, RunTables } from "../../../table/roles/roles.ts";
import type { Column } from "../../../table/table.ts";
import { cellText } from "../../../table/table.ts";
import { parseList } from "../../../table/values/lists.ts";
import { findSequences, firstNamed, resolveSides } from "../../shared/sequence-tables.ts";

const REFERENCE_NAMES = [
  ...ROLE_NAMES.reference,
  "ref",
  "refs",
  "reference_text",
  "reference_answer",
  "gold_answer",
  "gold_answers",
  "answers.text",
  "answers",
  "参考",
  "参考译文",
  "参考答案",
];
export const HYPOTHESIS_NAMES = [...ROLE_NAMES.hypothesis, "hyp", "hyps"];
const INPUT_NAMES = ["source", "src", "prompt", "question", "document", "article"];
const NAMES = {
  truth: [
    ...REFERENCE_NAMES,
    ...ROLE_NAMES.truth,
    "expected",
    "expected_output",
    "expected_answer",
    "reference_summary",
    "target_text",
    "tgt",
    "answer",
  ],
  prediction: [
    ...ROLE_NAMES.prediction,
    ...HYPOTHESIS_NAMES,
    ...[
      "prediction_text",
      "pred_text",
      "output",
      "generated_text",
      "generated_summary",
      "generated_answer",
      "model_output",
      "model_answer",
      "generated",
      "generation",
      "candidate",
      "mt",
    ],
    "response",
    "completion",
    "translation",
    "transcription",
    "transcript",
    "answer",
  ],
};
const OUTPUT_WORD = /^(?:pred|predicted|generated|model)[ ._-](.+)$/i;
const NUMBERED_REFERENCE = /^ref(erence)?\d+$/;

export function findTexts(tables: RunTables): Predictions {
  const numbered = (tables.truth ?? tables.table).columns.filter(({ name }) =>
    NUMBERED_REFERENCE.test(plainName(name)),
  );
  const found = findSequences(tables, numbered.length ? { ...NAMES, truth: ROLE_NAMES.reference } : NAMES);
  const { truth } = found;
  const others = numbered.filter((column) => truth.free().includes(column));
  if (tables.columns?.truth === undefined) truth.claim("truth", others, phrases.text.why.numberedReferences);
  resolveSides(found, {
    truth: [{ columns: () => namedAfterOutput(found), why: phrases.text.why.outputNamedAfterIt }],
  });
  return found;
}

/** The `summary` beside a `generated_summary`, or the `transcript` beside any output. */
function namedAfterOutput({ truth, run }: Predictions): Column[] {
  const subject = OUTPUT_WORD.exec(run.one("prediction")?.name ?? "")?.[1];
  // Beside a generated_text, the text is the prompt.
  const isPrompt = /^generated.?text$/i.test(run.one("prediction")?.name ?? "");
  return firstNamed(truth, [...(subject && !isPrompt ? [subject] : []), "transcript", "transcription"]).slice(0, 1);
}

export function isNamedAsReference(column: Column): boolean {
  return isNamedAs(column, REFERENCE_NAMES) || NUMBERED_REFERENCE.test(plainName(column.name));
}

export function isNamedAs(column: Column, names: string[]): boolean {
  return names.map(plainName).includes(plainName(column.name));
}

/** The columns that `input`, `reference` and `output` stand for in `show`. */
export function aliasesOf({ truth, run }: Predictions): Record<string, Column | undefined> {
  const [input] = [truth, run].flatMap((roles) => firstNamed(roles, INPUT_NAMES));
  return { input, reference: truth.all("truth")[0], output: run.one("prediction") };
}

/** Text in brackets may be a transcript's "[noise]". It is a list only if its file says so, or if every cell of its column is one. */
export function holdsLists(column: Column): boolean {
  return column.kind === "text" && (column.hasLists || column.values.every((cell) => !cell || parseList(cell)));
}

/** Pipelines often wrap each output in a list of one. */
export function isWrapped(column: Column): boolean {
  return column.kind === "text" && column.values.every((cell) => !cell || (parseList(cell)?.length ?? 2) <= 1);
}

/** Gives each row's references, from several columns or from lists. Empty ones count only if there is no other. */
export function referenceReader(columns: Column[], areLines: boolean): (row: number) => string[] {
  const hasLists = columns.map((column) => !areLines && holdsLists(column));
  return (row) => {
    const references = columns.flatMap((column, index) => {
      const cell = cellText(column, row);
      return ((hasLists[index] && parseList(cell)) || [cell]).filter((reference) => reference.trim());
    });
    return references.length ? references : [""];
  };
}

export function outputReader(column: Column, areLines: boolean): (row: number) => string {
  const hasLists = !areLines && holdsLists(column);
  return (row) => {
    const cell = cellText(column, row);
    const outputs = (hasLists && parseList(cell)) || [cell];
    if (outputs.length <= 1) return outputs[0] ?? "";
    throw new InputError(
      `${quote(column.name)} holds a list of ${outputs.length} items, where one text is needed.`,
      "Give each row one output, as text. Join tokens with spaces, and decode token ids first.",
      column.locationOf(row),
    );
  };
}
