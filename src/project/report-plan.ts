import { basename, dirname, relative, resolve, sep } from "node:path";
import type { SourceLocation } from "../core/errors.ts";
import { InputError } from "../core/errors.ts";
import { publicNames, withPublicChoices } from "../core/run-names.ts";
import type { ColumnChoices } from "../core/settings.ts";
import { displayPath } from "../io/display-path.ts";
import { pathWithin, splitPattern, withAncestors } from "../io/real-path.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import type { About, Dataset } from "../results/about.ts";
import type { StoredRun } from "../results/stored.ts";
import type { DecimalMark } from "../table/values/number-styles.ts";
import type { AllSettings } from "../tasks/registry.ts";

export const REPORT_FILE = "report.yaml";

/** Only endings that tell a format go, so that model-v1.2.csv keeps its version and input.bm25.gz its system. */
const ENDING =
  /(?<=.)(\.(snappy|zstd))?(\.([cpt]sv|tab|txt|text|dat|data|json|jsonl|ndjson|parquet|parq|pq|xls[xm]?|xml|png|eval|trec|run|res|out|log|hyp|preds?|conllu?|iob2?|bio|tmp))?(\.gz)?$/i;
const WILDCARDS = /[_.-]*([*?]|\[.*?\]|\{.*?\})+/g;

/** The candidate of a stored report, and that report's id. */
export interface StoredReport {
  id: string;
  run: StoredRun;
}

export interface RunPlan {
  id: string;
  file: string;
  columns?: ColumnChoices;
  /** The id of its file in models/. */
  model?: string;
}

/** What report.yaml, or the flags that stand in for it, ask for. Paths start from `folder`. */
export interface ReportPlan {
  about: About;
  lang?: string;
  folder: string;
  runs: RunPlan[];
  /** In place of `runs`: the folders of other reports. */
  suite?: string[];
  /** For a suite from its own files: what is said of each data set, by its label. */
  datasets?: Record<string, Dataset>;
  truth?: string;
  training?: string;
  /** A table with more columns to slice by, joined on the id. */
  attributes?: string;
  /** The folder of pictures that may be published with an example. */
  images?: string;
  /** Names, or the file that lists them. */
  classes?: string | string[];
  settings: Omit<AllSettings, "classes"> & { encoding?: string; decimal?: DecimalMark };
  /** The folder that `record` writes to, for a report that has a report.yaml. */
  history?: string;
  /** What --baseline has for this report: a run among `runs`, or else the results of reports that the project no longer has. */
  storedBaseline?: { id: string; unclaimed?: StoredReport[] };
  /** `--accept-new` names this report. */
  acceptNew?: boolean;
  locationOfSetting(key: string): SourceLocation;
}

/** The settings that the command line can give for a bare file. */
export type Flags = ReportPlan["settings"] & { truth?: string; overrides?: Overrides };

/** The flags that apply on top of a report.yaml too. */
export interface Overrides {
  /** Each is `key=value`, and replaces that key. */
  set?: string[];
  /** These add to the report's own. */
  slices?: string[];
  gates?: string[];
  /** The path of stored results to compare with. */
  baseline?: string;
  /** The ids of the reports that are meant to be new, or to have a new test set. */
  acceptNew?: string[];
  lang?: string;
}

/** Whether any of the flags is one that only a bare file takes. */
export function hasFileFlags({ overrides, ...flags }: Flags): boolean {
  return Object.values(flags).some((value) => value !== undefined);
}

/** A run for each results file. The report is named after the last. `overrides` are left to `withOverrides`. */
export function planForFile(
  files: string | string[],
  { truth, overrides, ...settings }: Flags,
  locale = DEFAULT_LOCALE,
): ReportPlan {
  const paths = [files].flat();
  const twice = paths.find((path, index) => paths.indexOf(path) < index);
  if (twice)
    throw new InputError("the file is given twice.", "Give each run's file once.", { file: displayPath(twice) });
  const ids = runNames(paths);
  // Files of one name are told apart by their folders, so those are written from the folder that they share.
  const namesakes = paths.filter((path) => paths.some((other) => other !== path && basename(other) === basename(path)));
  const first = namesakes[0] ?? paths[0];
  const { base, pattern } = splitPattern(first);
  const folder = withAncestors(pattern ? base : dirname(first)).find((above) =>
    namesakes.every((path) => pathWithin(above, path) !== undefined),
  ) as string;
  return {
    about: { id: ids[ids.length - 1], title: titleOfRuns(ids, locale) },
    folder,
    runs: paths.map((path, index) => ({
      id: ids[index],
      file: namesakes.includes(path) || path === first || dirname(path) === folder ? relative(folder, path) : path,
    })),
    truth: truth && resolve(truth),
    settings,
    locationOfSetting: () => ({}),
  };
}

export function titleOfRuns(ids: string[], locale = DEFAULT_LOCALE): string {
  const { two, more } = locale.page.ofFiles;
  if (ids.length === 2) return two({ candidate: ids[1], baseline: ids[0] });
  return ids.length > 2 ? more({ count: ids.length }) : ids[0];
}

/** The shortest of its names that no other file has: its own, its folder's, or more and more of its path. */
function runNames(paths: string[]): string[] {
  const choices = paths.map((path) => {
    const folders = dirname(path).split(sep).reverse();
    const names = [basename(path).replace(ENDING, ""), ...folders];
    return [
      ...(splitPattern(path).pattern ? names.map((name) => name.replace(WILDCARDS, "")) : names).filter(Boolean),
      basename(path),
      ...folders.map((_, depth) =>
        path
          .split(sep)
          .slice(-depth - 2)
          .join("/"),
      ),
    ];
  });
  const taken = new Set<string>();
  return choices.map((own) => {
    const rivals = choices.filter((other) => other !== own && other[0] === own[0]);
    const isFree = (name: string): boolean =>
      !taken.has(name) &&
      !rivals.some((other) => other.includes(name)) &&
      !choices.some((other) => other !== own && other[0] === name);
    const name = own.find(isFree) ?? own[own.length - 1];
    taken.add(name);
    return name;
  });
}

/** The plan with its runs under the names that may be published. */
export function withPublicRuns(plan: ReportPlan): ReportPlan {
  const listed = plan.runs.map(({ id }) => id);
  const runs = publicNames(listed).map((id, index) => ({ ...plan.runs[index], id }));
  return { ...plan, runs, settings: withPublicChoices(plan.settings, listed) };
}

/** Every file, folder or glob that a plan names, as it is written. */
export function pathsIn({ runs, truth, training, attributes, classes }: ReportPlan): string[] {
  return [...runs.map(({ file }) => file), truth, training, attributes, classes].filter(
    (path) => typeof path === "string",
  );
}
