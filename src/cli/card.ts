import { InputError } from "../core/errors.ts";
import { didYouMean, quote, quoteList } from "../core/wording.ts";
import { updateFile } from "../io/update-file.ts";
import { reportIdsOf } from "../project/report-folders.ts";
import { hasCard } from "../render/card/outline.ts";
import { readmeWithCard } from "../render/card/readme.ts";
import { printable } from "../render/terminal.ts";
import { leadingRun, type Report, type Run } from "../results/report.ts";
import type { InputOptions } from "./input-options.ts";
import { inputOf } from "./input-options.ts";
import { loadAndTell } from "./load.ts";

interface CardOptions extends InputOptions {
  run?: string;
  into?: string;
  replace?: string;
}

export async function card(typed: string[], options: CardOptions): Promise<void> {
  const { into, replace } = options;
  if (replace !== undefined && into === undefined)
    throw new InputError("--replace changes a README, and none is named.", "Add --into README.md.");
  if (into !== undefined && /\.([ct]sv|n?d?jsonl?|parquet|xlsx|ya?ml|gz|txt)$/i.test(into))
    throw new InputError("a card is Markdown, and would spoil this file.", "Name a README, as in --into README.md.", {
      file: into,
    });
  const { reports, locale, root } = await loadAndTell(...(await inputOf(typed, options)));
  const report = chooseReport(reports.map((entry) => entry.report));
  const run = options.run === undefined ? leadingRun(report) : runNamed(report, options.run);
  // Made in either case, so that a fault of the report's is not blamed on the README.
  const whole = readmeWithCard("", report, run, locale, { onWarning: into === undefined ? warn : undefined });
  if (into === undefined) {
    process.stdout.write(whole);
    return;
  }
  const projectReports = root === undefined ? undefined : await reportIdsOf(root);
  let warnings: string[] = [];
  const isChanged = await updateFile(into, (readme) => {
    warnings = [];
    return readmeWithCard(readme, report, run, locale, {
      replace,
      projectReports,
      onWarning: (message) => warnings.push(message),
    });
  });
  for (const message of warnings) warn(`${into}: ${message}`);
  console.error(`${into} ${isChanged ? "is updated" : "was already up to date"}.`);
}

function warn(message: string): void {
  console.error(printable(`warning: ${message}`));
}

function chooseReport(reports: Report[]): Report {
  const candidates = reports.some(hasCard) ? reports.filter(hasCard) : reports;
  if (candidates.length === 1) return candidates[0];
  throw new InputError(
    `a card is about one report, and the project has ${quoteList(candidates.map(({ id }) => id))}.`,
    `Name its folder, as in \`evalbook card reports/${candidates[0].id}\`.`,
  );
}

function runNamed({ runs }: Report, wanted: string): Run {
  const ids = runs.map(({ id }) => id);
  if (ids.includes(wanted)) return runs[ids.indexOf(wanted)];
  throw new InputError(`there is no run ${quote(wanted)}.`, `${didYouMean(wanted, ids)}Choose from ${quoteList(ids)}.`);
}
