import { InputError } from "../core/errors.ts";
import { displayPath } from "../io/display-path.ts";
import { writeFiles } from "../io/update-file.ts";
import { locate } from "../project/locate.ts";
import type { ReportPlan } from "../project/report-plan.ts";
import { entryFileFor } from "../project/stored/record.ts";
import { printable } from "../render/terminal.ts";
import type { InputOptions } from "./input-options.ts";
import { flagsOf } from "./input-options.ts";
import { loadAndTell } from "./load.ts";

export async function record(
  typed: string,
  options: InputOptions & { as: string; date?: string; force?: boolean },
): Promise<void> {
  const flags = flagsOf(options);
  if (!Object.values(locate(typed, flags)).some(Boolean)) {
    const remedy = "Give a report's folder. `evalbook init --from FILE` makes one for a results file.";
    throw new InputError("a history is kept beside a report.yaml, and this path has none.", remedy, { file: typed });
  }
  const { reports } = await loadAndTell([typed], flags, { isRecording: true });
  const entry = { label: options.as, date: options.date, force: options.force };
  const files = await writeFiles(
    reports.map(({ plan }) => plan?.history as string),
    () => reports.map(({ report, plan }) => entryFileFor(report, plan as ReportPlan, entry)),
  );
  for (const { path } of files) console.log(printable(displayPath(path)));
}
