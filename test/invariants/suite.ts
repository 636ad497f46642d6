import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, assert, expect, test } from "vitest";
import { Scope } from "../../src/engine/measures.ts";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";
import { equationOf, lookupIn } from "../../src/render/equation.ts";
import { mathHtml } from "../../src/render/katex.ts";
import { buildReport } from "../../src/report/build-report.ts";
import { influenceByUnit } from "../../src/stats/influence.ts";
import { REPOSITORY } from "../support/cli.ts";
import { valuesOf } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";

/** Every metric of a study's first run and of its classes, under these weights. */
export function measured({ task, samples: [{ units }] }, weights) {
  const summary = task.summarise(units, weights);
  const ofClasses = (task.classes?.(summary) ?? []).flatMap((part) =>
    Object.entries(valuesOf(new Scope(part.measures, part.summary).scorecard())).map(([id, value]) => [
      `${id} of ${part.label}`,
      value,
    ]),
  );
  return { ...valuesOf(new Scope(task.measures(units), summary).scorecard()), ...Object.fromEntries(ofClasses) };
}

/**
 * What must hold for every metric of every task. `units` generates a list with one item per unit, and `studyOf` turns
 * such a list into a study whose first run has those units in that order. `smoothed` lists the metrics whose influence
 * is deliberately not their derivative, as a median's is not. Every metric must have an influence function, but for the largest or
 * smallest of something, unless the task `isBootstrapped`.
 */
export function testInvariants({ units, studyOf, tolerance = 1e-9, smoothed = [], isBootstrapped = false }) {
  const withWeights = (weight) =>
    units.chain((list) =>
      fc.tuple(fc.constant(list), fc.array(weight, { minLength: list.length, maxLength: list.length })),
    );
  // The properties have one seed, so those of a report draw the same lists.
  const reports = new Map();
  afterAll(() => reports.clear());
  const reportOn = async (list) => {
    const key = fc.stringify(list);
    if (!reports.has(key)) reports.set(key, buildReport(await studyOf(list), { id: "test", title: "test" }));
    return reports.get(key);
  };
  const forEachScorecard = (check, parameters) =>
    fc.assert(
      fc.asyncProperty(units, async (list) => {
        const report = await reportOn(list);
        for (const scorecard of report.runs.flatMap((run) => [run, ...run.classes])) {
          for (const metric of report.definitions.filter(({ id }) => id in scorecard.metrics))
            check(metric, scorecard, report);
        }
      }),
      parameters,
    );

  test("the order of the units changes nothing", async () => {
    await fc.assert(
      fc.asyncProperty(withWeights(fc.nat()), async ([list, keys]) => {
        const shuffled = [...list.keys()]
          .sort((first, second) => keys[first] - keys[second])
          .map((place) => list[place]);
        expectValues(measured(await studyOf(shuffled)), measured(await studyOf(list)), tolerance);
      }),
    );
  });

  test("a weight counts as that many copies of a unit, and 0 as none", async () => {
    await fc.assert(
      fc.asyncProperty(withWeights(fc.integer({ min: 0, max: 3 })), async ([list, drawn]) => {
        const weights = drawn.map((weight, place) => (place < 2 ? weight || 1 : weight));
        const repeated = list.flatMap((unit, place) => Array(weights[place]).fill(unit));
        const weighted = measured(await studyOf(list), Float64Array.from(weights));
        // Taking units out can take a class, and with it some metrics, out of the repeated data.
        const shared = Object.entries(measured(await studyOf(repeated))).filter(([id]) => id in weighted);
        expect(shared.length).toBeGreaterThan(0);
        expectValues(weighted, Object.fromEntries(shared), tolerance);
      }),
    );
  });

  test("selected units measure as all do when the rest weigh 0", async () => {
    await fc.assert(
      fc.asyncProperty(withWeights(fc.integer({ min: 0, max: 2 })), async ([list, drawn]) => {
        const weights = Float64Array.from(drawn, (weight, place) => (place === list.length >> 1 ? 1 : weight));
        const study = await studyOf(list);
        const units = study.task.select(
          study.samples[0].units,
          Uint32Array.from(list.keys()).filter((unit) => weights[unit]),
        );
        const selected = measured({ task: study.task, samples: [{ units }] }, weights.filter(Boolean));
        const all = measured(study, weights);
        // A class that has neither an object nor a detection is no longer listed.
        const kept = Object.entries(all).filter(([id]) => id in selected || !id.includes(" of "));
        expectValues(selected, Object.fromEntries(kept), tolerance);
      }),
    );
  });

  test("a metric's influence is its derivative by each unit's weight", async () => {
    await fc.assert(
      fc.asyncProperty(units, fc.nat(), async (list, drawn) => {
        const study = await studyOf(list);
        const { task, samples } = study;
        // Uneven weights keep clear of the kinks where two thresholds tie.
        const weights = Float64Array.from(list, (_, place) => 1 + (Math.sqrt(place + 2.3) % 1));
        const unit = drawn % list.length;
        const [below, above] = [-1e-6, 1e-6].map((step) => measured(study, weights.with(unit, weights[unit] + step)));
        const summary = task.summarise(samples[0].units, weights);
        for (const part of [
          { measures: task.measures(samples[0].units), summary },
          ...(task.classes?.(summary) ?? []),
        ]) {
          const scope = new Scope(part.measures, part.summary);
          for (const metric of part.measures.metrics.filter(
            (own) => !smoothed.includes(own.id) && scope.measure(own).value !== null,
          )) {
            const influence = scope.influence(metric.formula);
            const id = part.label === undefined ? metric.id : `${metric.id} of ${part.label}`;
            if (!isBootstrapped && metric.estimate !== "extreme") assert.isDefined(influence, id);
            if (influence)
              expectValues(
                { [id]: influenceByUnit(influence, new Float64Array(list.length))[unit] },
                { [id]: (above[id] - below[id]) / 2e-6 },
                1e-5,
              );
          }
        }
      }),
    );
  });

  test("a value is in its metric's range, or null with a reason", async () => {
    await forEachScorecard(({ id, range: [lowest, highest] }, { metrics }) => {
      const { value, reason } = metrics[id];
      if (value === null) return assert.match(reason ?? "", /^(?!its formula has no value)\w/, id);
      assert.isAtLeast(value, (lowest ?? -Number.MAX_VALUE) - tolerance, id);
      assert.isAtMost(value, (highest ?? Number.MAX_VALUE) + tolerance, id);
    });
  });

  test("every metric has a wiki page", async () => {
    const check = ({ id, page }, _, { task }) =>
      assert(existsSync(join(REPOSITORY, `content/metrics/${task}/${page}.mdx`)), id);
    await forEachScorecard(check, { numRuns: 10 });
  });

  test("an interval holds its value, and stays in the metric's range", async () => {
    await forEachScorecard(({ id, estimate, range: [lowest, highest] }, { metrics }) => {
      const { value, interval, noInterval } = metrics[id];
      if (value !== null && estimate !== "extreme") assert.strictEqual(Boolean(interval), !noInterval, id);
      if (lowest !== null && highest !== null) assert.notMatch(noInterval ?? "", /no variation|outside/, id);
      if (!interval) return;
      const rising = [lowest ?? -Number.MAX_VALUE, interval[0], value, interval[1], highest ?? Number.MAX_VALUE];
      assert.isEmpty(
        rising.filter((number, place) => number < rising[place - 1] - tolerance * Math.max(1, Math.abs(value))),
        id,
      );
    });
  });

  test("the worked formulas of an interval give its ends", async () => {
    let checked = 0;
    await fc.assert(
      fc.asyncProperty(units, async (list) => {
        const report = await reportOn(list);
        for (const { sections } of [report, ...report.runs]) {
          const { workings = [], figures } = sections.find(({ id }) => id === "certainty") ?? {};
          if (!workings.length) continue;
          const ends = workings.map(({ formula, terms }) => compute(parseFormula(formula), (id) => terms[id].value));
          const { interval } = figures[0].rows.find(({ label }) => workings[0].name.startsWith(`${label},`));
          // An end beyond a factor of a million is cut off there.
          if (!workings[0].formula.includes("exp") || ends[1] < 1e5) expectValues(ends, interval, 1e-5);
          checked++;
        }
      }),
    );
    expect(checked).toBeGreaterThan(0);
  });

  test("every form of a formula gives the metric's value from the published terms", async () => {
    await forEachScorecard(({ id, formula, otherForms = [] }, scorecard) => {
      const [own, ...others] = [formula, ...otherForms].map((form) => compute(parseFormula(form), lookupIn(scorecard)));
      assert.deepEqual(Number.isNaN(own) ? null : own, scorecard.metrics[id].value, id);
      for (const other of others.filter(Number.isFinite)) expectValues({ [id]: other }, { [id]: own }, tolerance);
    });
  });

  test("every formula compiles, in symbols and filled in", async () => {
    const check = (metric, scorecard, report) => {
      for (const formula of [metric.formula, ...(metric.otherForms ?? [])]) {
        const steps = Object.values(equationOf(report, metric, formula, scorecard))
          .filter(Boolean)
          .join(" ");
        expect(mathHtml(steps)).not.toMatch(/NaN|undefined|Infinity/);
      }
    };
    await forEachScorecard(check, { numRuns: 5 });
  });

  test("the report is plain JSON with no number missing from its words", async () => {
    await fc.assert(
      fc.asyncProperty(units, async (list) => {
        const report = await reportOn(list);
        const text = JSON.stringify(report, (key, value) => {
          if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value;
        });
        expect(text).not.toMatch(/NaN|Infinity|\[object/);
        for (const run of report.runs) {
          for (const { metric, class: label } of run.sections.flatMap((section) => section.formulas)) {
            expect((run.classes.find((own) => own.label === label) ?? run).metrics).toHaveProperty([metric]);
          }
        }
      }),
    );
  });
}
