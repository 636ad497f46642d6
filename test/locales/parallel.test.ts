// A site in several languages is evaluated once. Each language must come out as if it had been evaluated alone.

import { expect, test } from "vitest";
import { paragraph } from "../../src/core/messages.ts";
import { LOCALES } from "../../src/locales/known.ts";
import { LANGUAGES } from "../../src/locales/languages.ts";
import { localeFor } from "../../src/locales/locale-for.ts";
import { parallelLocale, versionOf } from "../../src/locales/parallel.ts";
import { loadExamples } from "../../src/project/project.ts";
import { cut } from "../../src/report/mistakes/examples.ts";

test.each(LANGUAGES)("the examples in %s are the same alone and beside the other languages", async (lang) => {
  const [alone, together] = [await loadExamples(lang), await loadExamples(lang, LANGUAGES)];
  expect(together).not.toBe(alone);
  for (const [index, report] of alone.entries()) expect(together[index]).toEqual(report);
});

test("a message inside a message, a list and a paragraph each come out in their own language", () => {
  const say = ({ summary, statistics, regression, grammar, nouns }) =>
    paragraph(
      summary.result.noInterval({
        metrics: [regression.metrics.medianError.name, "MAE"],
        reason: statistics.noInterval.noSpread,
      }),
      summary.result.alone({ metric: "MAE", value: "1.5", size: grammar.count(3, nouns.rows) }),
    );
  const together = say(parallelLocale([...LOCALES]));
  expect(LOCALES.map((_, index) => versionOf(together, index))).toEqual(LOCALES.map(say));
  expect(say(localeFor("zh"))).toMatch(/^[^ ]+和 MAE [^ ]+。(在 3 个样本|MAE)/);
});

test("a long text is cut in each language by itself", () => {
  const say = ({ grammar }) => cut(grammar.series(["north", "south", "east", "west"]), 20);
  const together = say(parallelLocale([...LOCALES]));
  expect(LOCALES.map((_, index) => versionOf(together, index))).toEqual([
    "north, south, east, …",
    "north、south、east、wes…",
  ]);
});
