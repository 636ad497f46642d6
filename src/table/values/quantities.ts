import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import type { Mistake } from "../../results/report.ts";
import { extent } from "../../stats/sums.ts";
import type { Column } from "../table.ts";
import { checkedNumbers, numbersOf } from "./numbers.ts";

/** The interval of a squared error takes fourth powers, which must neither overflow nor underflow. */
const LARGEST_VALUE = 1e60;

/** A column of true or predicted quantities, with NaN where one is missing. */
export function quantitiesOf(column: Column): Float64Array {
  const values = numbersOf(column);
  const size = Math.max(...extent(values).map(Math.abs));
  if (size > LARGEST_VALUE)
    return checkedNumbers(column, "a number between −1e60 and 1e60", (value) => !(Math.abs(value) > LARGEST_VALUE));
  if (!size || size >= 1 / LARGEST_VALUE) return values;
  throw new InputError(
    `all the numbers in column ${quote(column.name)} are nearer to 0 than 1e-60, which is the limit.`,
    "Multiply the truth and the prediction by the same factor.",
    column.locationOf(0),
  );
}

/** Seven digits hide the noise of single precision. */
const FEWEST_DIGITS = 7;

/** A truth and a prediction, with enough digits to show three of their difference. */
export function numbersApart(truth: number, prediction: number): Pick<Mistake, "truth" | "prediction"> {
  const alike = Math.ceil(Math.log10(Math.abs(truth / (truth - prediction)))) || 0;
  const digits = Math.min(17, Math.max(FEWEST_DIGITS, alike + 3));
  return {
    truth: String(Number(truth.toPrecision(digits))),
    prediction: String(Number(prediction.toPrecision(digits))),
  };
}
