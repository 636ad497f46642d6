import { reportsJson } from "../render/json.ts";
import { commentMarkdown } from "../render/summary-markdown.ts";
import { reportText } from "../render/terminal.ts";
import type { InputOptions } from "./input-options.ts";
import { inputOf } from "./input-options.ts";
import { inOwnLanguages, loadAndTell } from "./load.ts";

export async function metrics(
  typed: string[],
  options: InputOptions & { json?: boolean; markdown?: boolean; intervals: boolean },
): Promise<void> {
  const project = await loadAndTell(...(await inputOf(typed, options)), { intervals: options.intervals });
  const { locale } = project;
  const reports = project.reports.map(({ report }) => report);
  process.stdout.write(
    options.json
      ? reportsJson(reports)
      : options.markdown
        ? commentMarkdown(reports, locale)
        : (await inOwnLanguages(project, reportText)).join("\n"),
  );
}
