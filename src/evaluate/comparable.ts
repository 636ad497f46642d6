import { parseUnitFormula } from "../formula/parse.ts";
import type { Origin } from "../results/about.ts";
import type { Change } from "../results/report.ts";
import type { StoredRun } from "../results/stored.ts";
import { definesMetrics, hasSameInputs } from "../results/stored.ts";
import { resultOn } from "../results/suite.ts";
import { labelKey } from "../table/values/labels.ts";
import { isSameValue } from "./stored-test.ts";

type Comparable = Pick<StoredRun, "count" | "classes" | "positive" | "origin" | "datasets">;

/** By the parts that both have. Nothing, if one of them was stored without a fingerprint. */
export function haveSameFingerprint(...origins: [Origin, Origin]): boolean | undefined {
  const [before, after] = origins.map(({ testSet }) =>
    testSet?.match(/^([^-+]*)(?:-([^+]*))?(?:\+([^~]*))?(?:~(.*))?$/)?.slice(1),
  );
  return before && after && before.every((part, index) => !part || part === (after[index] ?? part));
}

/** Results stored without a fingerprint are told apart by their size and their classes' sizes. */
export function hasSameTestSet(first: Comparable, second: Comparable): boolean {
  const pairs = datasetPairs(first, second);
  if (pairs) return pairs.every(([before, after]) => before && after && hasSameTestSet(before, after));
  if (!isSameValue(first.count, second.count, 1e-9)) return false;
  const byFingerprint = haveSameFingerprint(first.origin, second.origin);
  if (byFingerprint !== undefined) return byFingerprint;
  const supports = [first, second].map(({ classes }) =>
    classes
      .map(({ support }) => support)
      .filter(Boolean)
      .sort()
      .join(),
  );
  return !supports.every(Boolean) || supports[0] === supports[1];
}

/** The keys of the settings that give the two runs' metrics different meanings. */
export function changedSettings(first: Comparable, second: Comparable): string[] {
  const [before, after] = [settingsOf(first.origin, second.origin), settingsOf(second.origin, first.origin)];
  const keys = before && after ? Object.keys({ ...before, ...after }).filter(definesMetrics) : [];
  const ofDatasets = (datasetPairs(first, second) ?? []).flatMap(([one, other]) =>
    one && other ? [...(one.metric === other.metric ? [] : ["primary"]), ...changedSettings(one, other)] : [],
  );
  return [
    ...new Set(ofDatasets),
    ...(labelKey(first.positive ?? "") === labelKey(second.positive ?? "") ? [] : ["positive"]),
    ...keys.filter((key) => spellingOf(key, before?.[key]) !== spellingOf(key, after?.[key])),
  ];
}

/** A condition is the same however it is spaced. */
function spellingOf(key: string, value: unknown): string {
  return JSON.stringify(key === "where" && typeof value === "string" ? parseUnitFormula(value) : value);
}

/** Two suites' results, data set by data set. One side is absent where only the other has it. */
function datasetPairs(...runs: Comparable[]): ((Comparable & { metric: string }) | undefined)[][] | undefined {
  if (!runs.every(({ datasets }) => datasets)) return undefined;
  const labels = new Set(runs.flatMap(({ datasets = [] }) => datasets.map(({ label }) => label)));
  return [...labels].map((label) =>
    runs.map((run) => {
      const own = resultOn(run, label);
      return own && { ...own, classes: [], origin: { testSet: own.testSet, settings: own.settings } };
    }),
  );
}

/** An entry of version 0.2 has the hash of its training file only among those of all its inputs. */
function settingsOf({ settings, inputs }: Origin, other: Origin): Origin["settings"] {
  const { training } = other.settings ?? {};
  return settings && typeof training === "string" && inputs?.includes(training) ? { training, ...settings } : settings;
}

/** What keeps two runs from being compared. `isSampled` is the setting `unpaired`. */
export function changeBetween(first: Comparable, second: Comparable, isSampled = false): Change | undefined {
  if (changedSettings(first, second).length) return "settings";
  return isSampled || hasSameTestSet(first, second) ? undefined : "test set";
}

/** Whether a stored run is this very run. Its file may have been saved again since, as git does with line endings. */
export function isSameRun(stored: StoredRun, run: Comparable & Pick<StoredRun, "metrics">): boolean {
  if (hasSameInputs(stored.origin, run.origin)) return true;
  const values = Object.entries(stored.metrics).flatMap(([id, { value }]) => {
    const own = run.metrics[id]?.value;
    return value === null || own == null ? [] : [[value, own]];
  });
  return values.length > 0 && values.every(([value, own]) => isSameValue(value, own)) && !changeBetween(stored, run);
}
