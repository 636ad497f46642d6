import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { printable } from "../render/terminal.ts";
import { planForQuery, wikiMetricsOf } from "../sql/plan.ts";
import { reportQuery } from "../sql/report-query.ts";
import { flagsOf, type InputOptions } from "./input-options.ts";

interface SqlOptions extends InputOptions {
  table: string;
  dialect: string;
  precision: string;
  run?: string;
}

/** With fewer, two classes' scores no longer add up to 1. With more, nothing is left to round. */
const [FEWEST_DIGITS, MOST_DIGITS] = [2, 12];

export async function sql(path: string, options: SqlOptions): Promise<void> {
  const precision = Number(options.precision);
  if (!Number.isInteger(precision) || precision < FEWEST_DIGITS || precision > MOST_DIGITS) {
    throw new InputError(
      `the precision is ${quote(options.precision)}.`,
      `Give --precision a number of significant digits from ${FEWEST_DIGITS} to ${MOST_DIGITS}.`,
    );
  }
  const plan = await planForQuery(path, flagsOf(options));
  const query = await reportQuery(plan, { ...options, precision, wiki: await wikiMetricsOf(plan) });
  for (const note of query.notes) console.error(printable(note));
  console.log(query.sql);
}
