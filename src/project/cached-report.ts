import type { Source } from "../io/input-file.ts";
import type { Report } from "../results/report.ts";
import { type Cache, keyOf } from "./cache.ts";
import { pictureFolderOf } from "./pictures/add-pictures.ts";
import { pluginCode } from "./plugins.ts";
import { RecordedSources } from "./provenance.ts";
import { pathsIn, type ReportPlan } from "./report-plan.ts";
import { historyFilesOf } from "./stored/history-files.ts";

/** The report that this plan, these options and the files' present bytes gave before, or else what `compute` gives. */
export async function cachedReport(
  cache: Cache,
  plan: ReportPlan,
  options: object,
  compute: () => Promise<Report>,
): Promise<Report> {
  // A path that cannot be opened is for `compute` to complain of.
  const presentKey = (): Promise<string | undefined> => reportKey(plan, options).catch(() => undefined);
  const key = await presentKey();
  const known = key && (await cache.read<Report>(key));
  if (known) return known;
  const report = await compute();
  // A file that was written meanwhile would leave its new numbers under the old key.
  if (key && key === (await presentKey())) await cache.write(key, report);
  return report;
}

async function reportKey(plan: ReportPlan, options: object): Promise<string | undefined> {
  const sources = new RecordedSources(plan.folder);
  try {
    const opened = new Set<Source>();
    for (const written of pathsIn(plan)) opened.add(await sources.open(written, "runs"));
    const { inputs } = await sources.provenance(plan);
    // A key must never stand for a file that could not be hashed.
    return inputs.length === opened.size
      ? keyOf({
          plan,
          options,
          plugins: pluginCode(),
          inputs,
          files: sources.files(),
          pictures: pictureFolderOf(plan)?.stamps(),
          history: historyFilesOf(plan),
        })
      : undefined;
  } finally {
    sources.stop();
  }
}
