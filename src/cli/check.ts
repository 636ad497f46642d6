import { commentMarkdown } from "../render/summary-markdown.ts";
import { gatesText } from "../render/terminal.ts";
import type { InputOptions } from "./input-options.ts";
import { inputOf } from "./input-options.ts";
import { inOwnLanguages, loadAndTell } from "./load.ts";

const GATE_FAILED = 1;

export async function check(typed: string[], options: InputOptions & { markdown?: boolean }): Promise<void> {
  const project = await loadAndTell(...(await inputOf(typed, options)));
  const { locale } = project;
  const reports = project.reports.map(({ report }) => report);
  const gates = reports.flatMap((report) => report.gates);
  if (!gates.length)
    console.error(
      "warning: nothing was checked, since no report has gates. Add some to report.yaml, as in `gates: [f1 >= 0.8]`, or give --gate.",
    );
  process.stdout.write(
    options.markdown ? commentMarkdown(reports, locale) : (await inOwnLanguages(project, gatesText)).join("\n"),
  );
  if (gates.some(({ passed }) => !passed)) process.exitCode = GATE_FAILED;
}
