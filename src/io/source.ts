import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../core/errors.ts";
import { lazy } from "../core/lazy.ts";
import { quote } from "../core/wording.ts";
import { withoutWrappers } from "../table/values/wrapped-numbers.ts";
import { DiskFile } from "./disk-file.ts";
import { hubFilesIn } from "./hub-folder.ts";
import type { InputFile, Source } from "./input-file.ts";
import { companionsOf, NESTED_LOGS, stampedFiles } from "./log-files.ts";
import { isNamedAsLog } from "./log-names.ts";
import { withProgress } from "./progress.ts";
import { readTable, type TableOptions } from "./read-table.ts";
import { splitPattern } from "./real-path.ts";

const WORKBOOK_AND_SHEET = /^(.+\.xls[xm])#(.+)$/i;
export const FOLDER_PATTERNS = ["*", "*=*/**"];
/** What people, Spark, Hadoop and Windows leave beside results. Names that start with a dot are left out by default. */
const BYSTANDERS = [
  "_SUCCESS",
  "_{committed,started}_*",
  "_{common_,}metadata",
  "_temporary/**",
  "*.crc",
  "README{,.*}",
  "Thumbs.db",
  "desktop.ini",
];

/** Opens the paths of one report. A path that several runs share is read once. */
export class Sources {
  private readonly opened = new Map<string, Source>();

  constructor(
    private readonly folder: string,
    private readonly encoding?: string,
    private readonly decimal?: TableOptions["decimal"],
  ) {}

  /** `setting` is the key of report.yaml that holds the path. */
  async open(written: string, setting: string): Promise<Source> {
    const path = resolve(this.folder, written);
    const [, file = written, sheet] = (existsSync(path) ? undefined : WORKBOOK_AND_SHEET.exec(written)) ?? [];
    const source = this.opened.get(path) ?? (await this.find(file, setting, sheet));
    this.opened.set(path, source);
    return source;
  }

  /** Every file opened so far. */
  files(): InputFile[] {
    return [...this.opened.values()].flatMap((source) => [...source.files, ...source.companions]);
  }

  /** Where on disk the file or folder of this name is. */
  pathOf(name: string): string | undefined {
    return [...this.opened.values(), ...this.files()].find((file) => file.name === name)?.path;
  }

  private async find(written: string, setting: string, sheet?: string): Promise<Source> {
    const path = resolve(this.folder, written);
    const stats = existsSync(path) ? statSync(path) : undefined;
    const { base, pattern } = splitPattern(path);
    const paths = stats?.isDirectory()
      ? await this.filesIn(path)
      : stats
        ? [path]
        : pattern
          ? await this.matches(pattern, base, setting)
          : stampedFiles(path);
    if (!paths.length) {
      const problem = stats ? `the folder ${quote(written)} holds no files.` : `there is no file ${quote(written)}.`;
      throw new InputError(problem, "Check the path. In report.yaml, paths start from the folder that it is in.", {
        setting,
      });
    }
    // A published report must not show the folders of the machine that built it.
    const root = !isAbsolute(written) ? this.folder : pattern ? base : dirname(path);
    const nameOf = (own: string): string => relative(root, own).replaceAll(sep, "/") || ".";
    const [files, companions] = [paths, companionsOf(paths)].map((own) =>
      own.map((file) => new DiskFile(file, nameOf(file), this.encoding)),
    );
    const name = nameOf(path);
    if (stats && !stats.isDirectory()) files[0].size();
    return {
      path,
      name,
      files,
      companions,
      isFolder: !stats || stats.isDirectory(),
      withProgress,
      table: lazy(() => readTable(name, files, { sheet, decimal: this.decimal }).then(withoutWrappers)),
    };
  }

  /** The files that a pattern matches. If it matches only folders, those that their parent would give from them. */
  private async matches(pattern: string, base: string, setting: string): Promise<string[]> {
    const files = await expand(pattern, base);
    const folders = files.length ? [] : await expand(pattern, base, true);
    if (!folders.length) return files;
    const parents = await Promise.all([...new Set(folders.map(dirname))].map((parent) => this.filesIn(parent)));
    const inside = parents.flat().filter((path) => folders.some((folder) => path.startsWith(folder + sep)));
    if (inside.length) return inside;
    throw new InputError(
      `the pattern ${quote(pattern)} matches only folders, which could be runs or parts of one.`,
      "List each run's folder under `runs`. For the parts of one table, end the pattern in /*.",
      { setting },
    );
  }

  /** A folder's files, with those of partition folders such as region=north. Or else the logs in the folders below it. */
  private async filesIn(folder: string): Promise<string[]> {
    const ofHub = await hubFilesIn(folder, (pattern) => expand(pattern, folder));
    if (ofHub.length) return ofHub;
    if (existsSync(join(folder, "_delta_log"))) {
      throw new InputError(
        `${quote(basename(folder))} is a Delta table, whose folder also holds rows that were deleted.`,
        "Write it out as plain Parquet.",
        { setting: "runs" },
      );
    }
    const own = (await Promise.all(FOLDER_PATTERNS.map((pattern) => expand(pattern, folder)))).flat();
    if (own.some((path) => isNamedAsLog(basename(path)) && dirname(path) === folder)) return own;
    const logs = await expand(NESTED_LOGS, folder);
    // Each folder of logs counts whole, as it does when it is named.
    const folders = [...new Set(logs.map(dirname))];
    return logs.length ? (await Promise.all(folders.map((nested) => expand("*", nested)))).flat() : own;
  }
}

/** The paths of a command line, so that `out/*` gives a run for each folder whether or not the shell expanded it. */
export async function withFoldersMatched(typed: string[]): Promise<string[]> {
  const paths: string[] = [];
  for (const path of typed) {
    const { base, pattern } = splitPattern(resolve(path));
    const folders = pattern && !(await expand(pattern, base)).length ? await expand(pattern, base, true) : [];
    // Folders such as region=north are parts of one table.
    paths.push(...(folders.some((folder) => !basename(folder).includes("=")) ? folders : [path]));
  }
  // A hub keeps one among its models.
  const results = paths.filter((path) => basename(path) !== "README.md");
  return results.length ? results : paths;
}

async function expand(pattern: string | string[], cwd: string, onlyDirectories = false): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const ignore = BYSTANDERS.map((name) => `**/${name}`);
  const paths = await glob(pattern, { cwd, absolute: true, expandDirectories: false, onlyDirectories, ignore });
  return paths.map((path) => resolve(path)).sort();
}
