import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { stampedFiles } from "../io/log-files.ts";
import { splitPattern } from "../io/real-path.ts";
import { holdsReports, projectAround } from "./report-folders.ts";
import { type Flags, hasFileFlags, REPORT_FILE } from "./report-plan.ts";

/** What a path is. A results file has none of these. */
interface Located {
  /** That of its project. */
  root?: string;
  /** For one report. */
  yamlPath?: string;
  /** For a project, or a folder of some of its reports: where they are. */
  reportsFolder?: string;
}

export function locate(given: string | string[], flags: Flags): Located {
  const [typed, ...others] = [given].flat();
  if (others.length) {
    const report = [typed, ...others].find((own) => Object.values(locate(own, {})).some(Boolean));
    if (report === undefined) return {};
    throw new InputError(
      "this is a report or a project, and several paths must all be results files.",
      "Give it alone, or list the other files under its `runs`.",
      { file: report },
    );
  }
  const path = resolve(typed);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats && (splitPattern(path).pattern || stampedFiles(path).length)) return {};
  if (!stats)
    throw new InputError("there is no such file or folder.", "Give a results file, a report folder or a project.", {
      file: typed,
    });
  const isYaml = stats.isFile() && /\.ya?ml$/i.test(path);
  const yamlPath = isYaml ? path : [join(path, REPORT_FILE)].find(existsSync);
  const hasFlags = hasFileFlags(flags);
  const isProject = !yamlPath && existsSync(join(path, "reports"));
  const root = isProject ? path : projectAround(yamlPath ? dirname(yamlPath) : join(path, REPORT_FILE));
  if (!yamlPath && !isProject && (root === undefined || !holdsReports(path))) {
    if (hasFlags || path !== process.cwd()) return {};
    throw new InputError(
      `there is no ${REPORT_FILE} and no reports/ folder here.`,
      "Give a results file, as in `evalbook metrics predictions.csv`, or start a project with `evalbook init`.",
    );
  }
  if (hasFlags) {
    throw new InputError(
      `flags such as --task and --positive cannot be used here, because this path has a ${REPORT_FILE}.`,
      `Put the setting in ${REPORT_FILE}, or override that with --set key=value.`,
      { file: typed },
    );
  }
  return yamlPath ? { root, yamlPath } : { root, reportsFolder: isProject ? join(path, "reports") : path };
}
