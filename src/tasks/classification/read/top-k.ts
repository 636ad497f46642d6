// Which top rows and top classes a report measures.

import type { Capacity } from "../../../core/settings.ts";
import { namesInFormulas } from "../../../core/settings.ts";
import { capacityIn, statedCutoffs } from "../../../engine/cutoffs.ts";
import { unusedSetting } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { capacityOfRule } from "../threshold-rule.ts";
import { type Answers, type ClassificationSettings, isBinary, type Problem, type TopK } from "../units.ts";

const say = phrases.capacity.unused;

const OF_ROWS = /(?<![\w.@])(?:precision|recall|lift|tp|rows)@([\d.]+%?)/g;
const OF_CLASSES = /(?<![\w.@])(?:accuracy|correct)@(\d+)/g;

/** Those of `k`, then those of a threshold such as `top 1%`, then those that a gate, `primary` or a team's formula names. */
export function topKOf(
  problem: Problem,
  runs: Answers[],
  settings: ClassificationSettings,
): { top: TopK; warnings: Warning<Phrase>[] } {
  const { positive, labels, isMultiLabel } = problem;
  const ranksRows = positive !== undefined && runs.some(({ scores }) => scores[positive]);
  const ranksClasses = !isBinary(problem) && !isMultiLabel && runs.some(({ scores }) => scores.every(Boolean));
  const isOfClasses = (k: Capacity): k is number => ranksClasses && typeof k === "number";
  const leavesOutSome = (k: Capacity): k is number => isOfClasses(k) && k < labels.length;

  const stated = statedCutoffs(settings) ?? [];
  const { threshold, gates = [], primary = "" } = settings;
  const ofRules = (typeof threshold === "object" ? Object.values(threshold) : [threshold]).flatMap(
    (rule) => capacityOfRule(String(rule)) ?? [],
  );
  const ofTeam = namesInFormulas(settings, "classification");
  const named = (pattern: RegExp): Capacity[] =>
    [...[primary, ...gates, ...ofTeam].join(" ").matchAll(pattern)].flatMap(([, written]) => capacityIn(written) ?? []);

  const leadingRows = ranksRows ? [...stated.filter((k) => !isOfClasses(k)), ...ofRules] : [];
  const top = {
    rows: ranksRows ? [...new Set([...leadingRows, ...named(OF_ROWS)])] : [],
    classes: [...new Set([...stated, ...named(OF_CLASSES)].filter(leavesOutSome))],
    leadingRows: leadingRows[0],
    leadingClasses: stated.find(leavesOutSome),
  };
  const whyUnused = (k: Capacity): Phrase | undefined => {
    if (isOfClasses(k)) return leavesOutSome(k) ? undefined : say.allClasses({ classes: labels.length });
    if (ranksRows) return undefined;
    if (isMultiLabel) return say.severalLabels;
    return ranksClasses ? say.noPositive : say.noScores;
  };
  const warnings = stated.flatMap((k) => {
    const why = whyUnused(k);
    return why ? unusedSetting(`k: ${k}`, why) : [];
  });
  return { top, warnings };
}
