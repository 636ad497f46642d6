import { relative, resolve, sep } from "node:path";
import { Document, isMap, isScalar, type YAMLMap } from "yaml";
import { inputErrorsIn } from "../../core/errors.ts";
import type { ColumnChoices } from "../../core/settings.ts";
import { DEFAULT_LOCALE } from "../../locales/languages.ts";
import type { Reading, Report } from "../../results/report.ts";
import { roleNames } from "../../tasks/registry.ts";
import { loadReport } from "../load-report.ts";
import { type Flags, planForFile, type ReportPlan } from "../report-plan.ts";
import { describeKey } from "./report-schema.ts";

const ONE_COLUMN = /^column "(.*)" of /;

/** A commented report.yaml for `folder` that writes down what was recognised in a results file, and gives the same numbers. */
export async function reportYamlFor(path: string, flags: Flags, folder: string): Promise<string> {
  const bare = planForFile(resolve(path), flags);
  const report = await loadReport(bare, { intervals: false });
  const readings = [...new Map(report.runs.flatMap((run) => run.readings).map((one) => [one.subject, one])).values()];
  const { positive } = report.runs[0];
  const spelt: ReportPlan["settings"] = {
    ...bare.settings,
    task: report.task,
    columns: { ...columnsIn(readings), ...flags.columns },
    positive: flags.positive ?? positive,
  };
  // Naming a column can mean more than finding it did, so what is written down is tried first.
  const settings = (await givesSameNumbers({ ...bare, settings: spelt }, report)) ? spelt : bare.settings;
  const fromFolder = (file: string): string => relative(folder, resolve(file)).replaceAll(sep, "/") || ".";
  const { task = report.task, columns, ...others } = settings;
  const document = new Document({
    title: bare.about.title,
    task,
    truth: bare.truth && fromFolder(bare.truth),
    runs: new Map([[bare.runs[0].id, fromFolder(path)]]),
    columns: columns && Object.keys(columns).length ? columns : undefined,
    ...others,
  });
  const unwritten = annotate(document.contents as YAMLMap, readings);
  if (unwritten.length)
    document.comment = [
      "Also decided:",
      ...unwritten.map(({ subject, source, why }) => `  ${subject}: ${source} (${why})`),
    ]
      .map(commentOf)
      .join("\n");
  return document.toString({ lineWidth: 0 });
}

function columnsIn(readings: Reading[]): ColumnChoices {
  const columns: ColumnChoices = {};
  for (const { subject, source } of readings) {
    const role = roleNames().find((known) => known === subject);
    const name = ONE_COLUMN.exec(source)?.[1];
    if (role && name) columns[role] = name;
  }
  return columns;
}

async function givesSameNumbers(plan: ReportPlan, report: Report): Promise<boolean> {
  const numbersIn = ({ runs }: Report): string =>
    JSON.stringify(
      runs.map(({ id, metrics }) => [id, Object.entries(metrics).map(([key, { value }]) => [key, value])]),
    );
  try {
    return numbersIn(await loadReport(plan, { intervals: false })) === numbersIn(report);
  } catch (error) {
    if (inputErrorsIn(error).length) return false;
    throw error;
  }
}

/** Puts each key's meaning above it and each reason beside its value. Returns the readings that have no key. */
function annotate(settings: YAMLMap, readings: Reading[]): Reading[] {
  const unwritten = new Map(readings.map((reading) => [reading.subject, reading]));
  const explain = (subject: string, value: unknown): void => {
    const reading = unwritten.get(subject);
    if (!reading || !isScalar(value)) return;
    value.comment = commentOf(reading.why);
    unwritten.delete(subject);
  };

  for (const [index, { key, value }] of settings.items.entries()) {
    if (!isScalar(key)) continue;
    const name = String(key.value);
    key.spaceBefore = index > 0;
    key.commentBefore = commentOf(
      describeKey(name) ?? "Add a line for each run to compare. The first is the baseline.",
    );
    if (name === "columns" && isMap(value)) for (const pair of value.items) explain(String(pair.key), pair.value);
    else if (name !== "truth")
      explain(name === "positive" ? DEFAULT_LOCALE.classification.subjects.positive : name, value);
  }
  return [...unwritten.values()];
}

function commentOf(text: string): string {
  return ` ${text.replace(/[\p{Cc}\u2028\u2029]/gu, " ")}`;
}
