import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { PARTS } from "../../src/site/live/parts.ts";
import { panelOf } from "../../src/tasks/registry.ts";
import { moved, resized } from "../../src/tasks/segmentation/live/box-geometry.ts";
import { runOf, valuesOf } from "../support/files.ts";
import { builtRun, panelIn, scored, tableOf } from "./support.ts";

test("each β gives what a report with that β does", async () => {
  const { controls, view } = panelIn(await builtRun(scored(100)), "beta");
  for (const [place, beta] of controls[0].values.entries()) {
    const { scorecard, metrics } = view([place]);
    const { metrics: reported } = await builtRun(scored(100), `beta: ${beta}`);
    expect(scorecard.metrics[metrics.f_beta.id].value).toBe(reported[`f${beta}`].value);
  }
});

test("each class ratio gives what a report with the negatives weighed so does", async () => {
  const rows = scored(150, (chance) => chance.toFixed(2))
    .trim()
    .split("\n")
    .slice(1);
  const { live, view } = panelIn(await builtRun(["y_true,score", ...rows].join("\n")), "ratio");
  expect(live.stops.length).toBeGreaterThan(15);
  for (const [place, [factor]] of live.stops.entries()) {
    const weighed = rows.map((row) => `${row},${row.startsWith("0") ? factor : 1}`);
    const reported = valuesOf(await builtRun(["y_true,score,w", ...weighed].join("\n"), "columns: {weight: w}"));
    const shown = Object.entries(valuesOf(view([place]).scorecard));
    expect(shown.length).toBe(5);
    for (const [id, value] of shown) expect(value, `${id} × ${factor}`).toBeCloseTo(reported[id], 12);
  }
});

test("a class that is one row in a million still starts as it is", async () => {
  const { controls } = panelIn(await builtRun("y_true,score,count\n1,0.9,2\n0,0.95,3\n0,0.1,2000000\n"), "ratio");
  expect(controls[0].values[controls[0].start]).toBe("× 1");
});

test("each choice of class gives that class's metrics", async () => {
  const run = await builtRun(
    tableOf("actual,predicted", 90, (random, row) => `${"abcd"[row % 4]},${"abc"[Math.floor(random() * 3)]}`),
  );
  const { view } = panelIn(run, "positive");
  expect(run.classes.map((_, place) => valuesOf(view([place]).scorecard))).toEqual(run.classes.map(valuesOf));
});

test("each k gives what a report with that cut-off does", async () => {
  const table = tableOf(
    "query,item,score,relevance",
    600,
    (random, row) => `q${row % 20},d${row},${random()},${Math.floor(random() ** 3 * 4)}`,
  );
  const { controls, view } = panelIn(await builtRun(table, "task: ranking"), "k");
  expect(controls[0].values.at(-1)).toBe("30");
  const reported = valuesOf(await builtRun(table, `task: ranking\nk: [${controls[0].values}]`));
  for (const place of controls[0].values.keys()) {
    const shown = valuesOf(view([place]).scorecard);
    expect(Object.keys(shown).length).toBe(9);
    expect(reported).toMatchObject(shown);
  }
});

test.each([
  [[0, 0, 3, 3, 1, 0, 3, 3], 1 / 2],
  [[2, 2, 4, 5, 2, 2, 4, 5], 1],
  [[0, 0, 2, 2, 5, 5, 2, 2], 0],
  [[0, 0, 10, 10, 3, 3, 2, 5], 1 / 10],
])("the boxes %j have an IoU of %d", (settings, iou) => {
  expect(panelOf("segmentation", { id: "boxes", figures: [] }, en).view(settings).scorecard.metrics.iou.value).toBe(
    iou,
  );
});

test("a box stays on the grid, and keeps an area", () => {
  expect(moved([3, 4, 10, 6], 99, -99)).toEqual([10, 0, 10, 6]);
  expect(resized([3, 4, 10, 6], -99, 99)).toEqual([3, 4, 1, 8]);
});

test("labels stay text", async () => {
  const { live, view } = panelIn(await builtRun("actual,predicted\n<img src=x>,b\nb,b\nc,<img src=x>\n"), "positive");
  const place = live.labels.indexOf("<img src=x>");
  for (const part of ["finding", "matrix"])
    expect(PARTS[part](view([place]), {}, en)).toMatch(/^(?!.*<img).*&#60;img src=x&#62;/s);
});

test("only a site's build works the panels' data out", async () => {
  expect(await runOf(scored(20))).not.toHaveProperty("live");
});
