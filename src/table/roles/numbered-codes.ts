// Section numbers, versions and ICD codes look like quantities. As those, 1.1 and 1.10 would be equal, and a wrong label no error.
import { InputError } from "../../core/errors.ts";
import { quote, settingOrFlag } from "../../core/wording.ts";
import type { TextColumn } from "../table.ts";
import type { Predictions } from "./roles.ts";

/** Not a whole number: 2 and 2.0 are one label too. */
const CODE = /^\d+\.0*[1-9]\d*$/;
/** So few values may well be labels, however they are predicted. */
const FEW_CODES = 20;
/** A quantity is seldom predicted to its last digit this often. */
const OFTEN_EXACT = 0.2;

/** Stops where the truth and the prediction may be labels, two of which are the same number. */
export function refuseCodesAsNumbers({ truth, run }: Predictions): void {
  const [[actual], [predicted]] = [truth.all("truth"), run.all("prediction")];
  if (actual?.kind !== "text" || predicted?.kind !== "text") return;
  const columns = [actual, predicted];
  for (const column of columns) {
    const padded = paddedIn(column);
    const spellings = new Map(padded.map((text) => [Number(text), text]));
    const isTwin = (text: string): boolean => CODE.test(text) && (spellings.get(Number(text)) ?? text) !== text;
    const twin = padded.length ? columns.flatMap(({ values }) => values).find(isTwin) : undefined;
    if (twin === undefined || !mayBeLabels(actual, predicted, truth === run)) continue;
    const text = spellings.get(Number(twin)) as string;
    throw new InputError(
      `column ${quote(column.name)} holds ${quote(text)}, and ${quote(twin)} occurs too. They could be two labels or one number.`,
      `For labels, set ${settingOrFlag("task", "classification")}. For numbers, set \`task: regression\`.`,
      column.locationOf(column.codes.indexOf(column.values.indexOf(text))),
    );
  }
}

/** The values that end in a zero, unless the column writes all with the same number of decimals. */
function paddedIn({ values }: TextColumn): string[] {
  const codes = values.filter((text) => CODE.test(text));
  const decimals = new Set(codes.map((text) => text.length - text.indexOf(".")));
  return decimals.size > 1 ? codes.filter((text) => text.endsWith("0")) : [];
}

/** A classifier chooses among the truth's values, and writes them as the truth does. */
function mayBeLabels(actual: TextColumn, predicted: TextColumn, areLinedUp: boolean): boolean {
  const [truths, predictions] = [actual, predicted].map(({ values }) => values.map(Number.parseFloat));
  const known = new Set(truths);
  if (shareOf(predicted.codes, (code) => known.has(predictions[code])) < 0.5) return false;
  if (known.size <= FEW_CODES) return true;
  if (!paddedIn(predicted).length) return false;
  if (!areLinedUp) return true;
  // A whole number, such as no rain, is often predicted exactly.
  const isCode = (code: number): boolean => truths[code] % 1 > 0;
  const isExact = (code: number, row: number): boolean =>
    isCode(code) && truths[code] === predictions[predicted.codes[row]];
  return shareOf(actual.codes, isExact) >= OFTEN_EXACT * shareOf(actual.codes, isCode);
}

function shareOf(codes: Uint32Array, holds: (code: number, row: number) => boolean): number {
  return codes.reduce((count, code, row) => count + Number(holds(code, row)), 0) / codes.length;
}
