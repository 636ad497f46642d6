import type { Settings } from "../../core/settings.ts";
import type { Noun } from "../../core/wording.ts";
import { type Study, unusedSettingIn } from "../../engine/task.ts";
import { changedSettings, hasSameTestSet } from "../../evaluate/comparable.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import { asStored } from "../../evaluate/stored-runs.ts";
import type { Locale } from "../../locales/locale.ts";
import { allSaid, type Phrase, phrases } from "../../locales/phrases.ts";
import type { Comparison, Reading, Report, Run, Warning } from "../../results/report.ts";
import type { PlacedRun, StoredRun } from "../../results/stored.ts";

/** A stored run as a report lists it, under the name `id`, after `place` runs that have rows. */
export function placedRun(run: StoredRun, id: string, place: number): PlacedRun {
  return { ...run, id, place, reading: readingOf(run, phrases.history.stored.why) };
}

export function readingOf({ id, file }: StoredRun, why: Phrase): Reading<Phrase> {
  return { subject: phrases.history.stored.subject, source: phrases.history.stored.source({ run: id, file }), why };
}

/** The runs in the order in which they are listed, from those that have rows. */
export function withStoredRuns(withRows: Run[], { listed }: Results, locale: Locale): Run[] {
  return listed.map(({ stored, metrics, sample }) => {
    if (!stored) return withRows.find(({ id }) => id === sample.id) as Run;
    const { id, count, positive, threshold, terms, classes, datasets, file, origin, reading } = stored;
    return {
      id,
      count,
      stored: { file, ...origin },
      positive,
      threshold,
      metrics,
      datasets,
      classes,
      terms,
      slices: [],
      warnings: [],
      readings: [allSaid(reading, locale)],
      sections: [],
    };
  });
}

/** Where a comparison with a stored run may mislead. */
export function storedWarnings({ listed, baseline }: Results, unit: Noun, locale: Locale): Warning[] {
  const { history: words, grammar } = locale;
  return listed.flatMap((run) => {
    const { stored, sample } = run;
    const redefined = stored?.redefined.map(({ name }) => grammar.inSentence(name)) ?? [];
    const warnings: Warning[] = [];
    if (redefined.length)
      warnings.push({
        code: "metric-redefined",
        message: words.warnings.redefined({ run: sample.id, metrics: redefined, count: redefined.length }),
      });
    if (stored?.voiding)
      warnings.push({
        code: "stored-run-not-valid",
        message: words.warnings.voided({ run: sample.id, message: stored.voiding }),
        voids: [sample.id],
      });
    if (run === baseline || !(stored ?? baseline.stored)) return warnings;
    const [before, after] = [baseline, run].map(asStored);
    const names = { run: sample.id, baseline: baseline.sample.id };
    if (run.contrast?.withheld && !hasSameTestSet(before, after)) {
      const message = words.warnings.testSet({
        ...names,
        size: grammar.count(after.count, unit),
        before: grammar.count(before.count, unit),
      });
      warnings.push({ code: "test-set-changed", message });
    }
    const keys = changedSettings(before, after).map((key) => `\`${key}\``);
    if (keys.length) warnings.push({ code: "settings-changed", message: words.warnings.settings({ ...names, keys }) });
    return warnings;
  });
}

/** What a reader must know of a test against a stored run: in the comparison's section, or briefly in a gate's finding. */
export function storedTestNote(
  { runs }: Report,
  { test, run, baseline, standardError }: Comparison,
  where: "method" | "gate",
  locale: Locale,
): string[] {
  if (test !== "stored") return [];
  if (standardError === 0) return [locale.history.stored.sameInputs];
  return [
    locale.history.stored[where]({ run: runs.some(({ id, stored }) => id === baseline && stored) ? baseline : run }),
  ];
}

/** The settings that need rows, where no run has any. */
export function settingsNeedingRows(
  { locale }: Study,
  { runs }: Results,
  settings: Pick<Settings, "slices" | "fairness">,
): Warning[] {
  const stated = (["slices", "fairness"] as const).filter((key) => settings[key]?.length);
  return runs.length ? [] : stated.map((key) => unusedSettingIn(locale, key, locale.history.warnings.noRows));
}
