import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { formatValue } from "../../src/render/measurement.ts";
import { evalbook, REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { overflowOf, violationsOn } from "./support/faults.ts";
import { visit } from "./support/visit.ts";

const REPORT = "reports/breast-cancer/";
const panelOn = (page, id) => page.locator(`[data-live=${id}]`).first();

async function reportFrom(...args) {
  return JSON.parse((await evalbook(REPOSITORY, "metrics", "--json", "--no-intervals", ...args)).stdout).reports[0];
}

/** Each formula's result as it is drawn, by metric. */
function resultsIn(element) {
  return element.evaluate((within) =>
    Object.fromEntries(
      [...within.querySelectorAll(".formula")].map((formula) => [
        formula.dataset.metric,
        formula.querySelector(".result .katex-html")?.textContent.replace(/^[=≈]/, "") ?? "undefined",
      ]),
    ),
  );
}

/** Steps a slider by keyboard to a value. */
async function slideTo(slider, value) {
  const shown = () => slider.getAttribute("aria-valuetext");
  const sizeOf = (text) => Number(text.replace(/[^\d.]/g, ""));
  const before = await shown();
  await slider.press((await slider.inputValue()) === "0" ? "End" : "Home");
  await expect.poll(shown).not.toBe(before);
  while (sizeOf(await shown()) > sizeOf(value)) await slider.press("PageDown");
  while (sizeOf(await shown()) < sizeOf(value)) await slider.press("PageUp");
  while (sizeOf(await shown()) > sizeOf(value)) await slider.press("ArrowLeft");
  expect(await shown()).toBe(value);
}

/** Where a chart's moving dot is, as shares of the way between its outermost grid lines. */
function dotOn(chart) {
  return chart.evaluate((figure) => {
    const [dot, grid] = [".moving circle", ".role-axis-grid"].map((part) => figure.querySelector(part));
    const { x, y, width, height } = grid.getBBox();
    const { e: left, f: top } = grid.transform.baseVal.consolidate()?.matrix ?? { e: 0, f: 0 };
    return [(dot.cx.baseVal.value - left - x) / width, (top + y + height - dot.cy.baseVal.value) / height];
  });
}

test("the slider's formulas, matrix and points equal the command's at that threshold", async () => {
  const page = await visit(REPORT, { unfolded: true });
  const panel = panelOn(page, "threshold");
  await panel.getByText("All the other formulas").click();
  for (const threshold of ["0", "0.13", "0.42", "1"]) {
    await slideTo(panel.getByRole("slider"), threshold);
    const { runs, definitions } = await reportFrom("reports/breast-cancer/logistic.csv", "--threshold", threshold);
    const { metrics } = runs[0];
    const expected = Object.fromEntries(
      definitions.map((metric) => [metric.id, formatValue(metrics[metric.id], metric, en)]),
    );
    const shown = await resultsIn(panel);
    expect(Object.keys(shown).length).toBe(17);
    expect(expected).toMatchObject(shown);
    const cells = ["tp", "fn", "fp", "tn"].map((id) => `${id.toUpperCase()} ${expected[id]}`);
    expect(await panel.locator("td[data-outcome]").allTextContents()).toEqual(cells);
    for (const [chart, axes] of Object.entries({ roc: ["fpr", "recall"], pr: ["recall", "precision"] })) {
      const figure = panel.locator(`[data-figure=${chart}]`);
      const values = axes.map((id) => metrics[id].value);
      if (values.includes(null)) expect(await figure.locator(".moving circle").count()).toBe(0);
      else expect(await dotOn(figure)).toEqual(values.map((value) => expect.closeTo(value, 2)));
    }
  }
});

test("nothing outside the frame changes, the frame says so, and Reset brings back what was built", async () => {
  const page = await visit(REPORT, { unfolded: true });
  const panel = panelOn(page, "threshold");
  const texts = () =>
    panel.evaluate((form) => {
      // A chart gets its buttons when it comes into view.
      const [own, whole] = [form, document.body].map(({ textContent }) => textContent.replaceAll("SVGVega-Lite", ""));
      return [own, whole.replace(own, "")];
    });
  const [inside, outside] = await texts();
  await slideTo(panel.getByRole("slider"), "0.05");
  expect(await texts()).toEqual([expect.stringContaining("A score of 0.05 or more"), outside]);
  expect(await panel.getByText("The rest of the page stays at a threshold of 0.5.").isVisible()).toBe(true);
  await panel.getByRole("button", { name: "Reset" }).click();
  await expect.poll(texts).toEqual([inside, outside]);
});

test("from a disk, the script comes when it is needed and catches up with a reader who was quicker", async () => {
  const page = await visit("metrics/classification/threshold/", { fromDisk: true });
  const panel = panelOn(page, "threshold");
  await page.waitForLoadState("networkidle");
  expect(await page.locator("script[src$='live.js']").count()).toBe(0);
  await panel.getByRole("slider").evaluate((slider) => {
    slider.value = 0;
    slider.focus();
  });
  await expect.poll(() => resultsIn(panel)).toMatchObject({ recall: "100.00%" });
});

test("dearer misses lower the cheapest threshold, and its cost is that of the command's counts", async () => {
  const panel = panelOn(await visit(REPORT, { unfolded: true }), "costs");
  const cheapest = async () => /data is (\S+)\./.exec(await panel.locator(".live-finding").textContent())[1];
  const before = await cheapest();
  await slideTo(panel.getByRole("slider", { name: "A false positive costs" }), "2");
  await slideTo(panel.getByRole("slider", { name: "A false negative costs" }), "300");
  expect(Number(await cheapest())).toBeLessThan(Number(before));
  const { fp, fn } = (await reportFrom("reports/breast-cancer/logistic.csv", "--threshold", await cheapest())).runs[0]
    .terms;
  expect(await resultsIn(panel)).toEqual({ cost: String(2 * fp + 300 * fn) });
});

test("with ten times the negatives AUC holds, while precision and AP fall", async () => {
  const panel = panelOn(await visit("metrics/classification/roc_auc/"), "ratio");
  const before = await resultsIn(panel);
  await slideTo(panel.getByRole("slider"), "× 10");
  const after = await resultsIn(panel);
  // 149 / (149 + 10 × 40)
  expect(after).toMatchObject({ roc_auc: before.roc_auc, precision: "27.14%" });
  expect(Number(after.average_precision)).toBeLessThan(before.average_precision - 0.2);
});

test("the iris guide takes another species as positive, and another β", async () => {
  const page = await visit("guides/iris/");
  const panel = panelOn(page, "positive");
  await panel.getByRole("radio", { checked: true }).press("ArrowRight");
  await expect.poll(() => resultsIn(panel)).toEqual({ precision: "97.87%", recall: "92.00%" });
  expect(await panel.locator("[data-outcome=tp]").textContent()).toBe("TP 46");
  await slideTo(panelOn(page, "beta").getByRole("slider"), "2");
  // 5 × 49 / (5 × 49 + 4 × 1 + 5)
  expect(await resultsIn(panelOn(page, "beta"))).toEqual({ f2: "96.46%" });
});

test("the slider for k equals the command at that cut-off", async () => {
  const panel = panelOn(await visit("reports/search/"), "k");
  await panel.getByText("All the other formulas").click();
  await slideTo(panel.getByRole("slider"), "7");
  const copies = ["qrels.txt", "reranked.txt"].map((name) => [
    name,
    readFileSync(join(REPOSITORY, "reports/search", name)),
  ]);
  const yaml = "truth: qrels.txt\nruns: {one: reranked.txt}\nk: [7]";
  const { runs, definitions } = await reportFrom(folderWith({ ...Object.fromEntries(copies), "report.yaml": yaml }));
  const expected = definitions
    .filter(({ id }) => id.endsWith("@7"))
    .map((own) => [own.id, formatValue(runs[0].metrics[own.id], own, en)]);
  expect(await resultsIn(panel)).toEqual(Object.fromEntries(expected));
});

test("the boxes move and grow by pointer and by keyboard", async () => {
  const page = await visit("metrics/segmentation/iou/");
  const panel = panelOn(page, "boxes");
  await page.waitForFunction(() => evalbookBundles.boxes);
  const prediction = panel.getByRole("application", { name: "Prediction B" });
  const { x, y, width } = await prediction.boundingBox();
  const square = width / 9;
  await page.mouse.move(x + 7 * square, y + square);
  await page.mouse.down();
  await page.mouse.move(x + 3 * square, y + 3 * square, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => resultsIn(panel)).toEqual({ iou: "90.00%" });
  await prediction.press("Shift+ArrowRight");
  expect(await resultsIn(panel)).toEqual({ iou: "100.00%" });
  await prediction.press("ArrowDown");
  expect(await resultsIn(panel)).toEqual({ iou: "71.43%" });
  await panel.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => resultsIn(panel)).toEqual({ iou: "26.67%" });
  expect(await prediction.boundingBox()).toMatchObject({ x, width });
});

test("on a phone, in the dark, moved panels fit and axe-core finds nothing", async () => {
  const page = await visit(REPORT, { unfolded: true, viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await page.getByText("All the other formulas").click();
  for (const slider of await page.getByRole("slider").all()) await slider.press("End");
  await expect.poll(() => page.locator(".live[data-moved]").count()).toBe(4);
  expect(await overflowOf(page)).toBe(0);
  expect(await violationsOn(page, { within: ".live" })).toEqual([]);
});

test("without JavaScript, and on paper, a panel has its numbers and no control", async () => {
  const [plain, printed] = [
    await visit(REPORT, { unfolded: true, javaScriptEnabled: false }),
    await visit(REPORT, { unfolded: true }),
  ];
  await printed.emulateMedia({ media: "print" });
  for (const page of [plain, printed]) {
    expect(await page.locator("main :is(input, button)").filter({ visible: true }).count()).toBe(0);
    const panel = panelOn(page, "threshold");
    expect(await panel.locator(".live-bar").innerText()).toMatch(/Threshold 0\.5\s.*149 of 212/s);
    expect(await panel.locator(".moving circle, .equation").filter({ visible: true }).count()).toBe(6);
  }
});

test("a finger moves the slider and reads a chart", async () => {
  const page = await visit("metrics/classification/threshold/", {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  const panel = panelOn(page, "threshold");
  await panel.getByRole("slider").tap({ position: { x: 2, y: 16 } });
  await expect.poll(() => resultsIn(panel)).toMatchObject({ recall: "100.00%" });
  await panel
    .locator(".chart")
    .last()
    .evaluate((chart) => chart.scrollIntoView({ block: "center" }));
  const mark = panel.locator("[data-figure=pr] .mark-symbol > *").first();
  await expect.poll(() => mark.tap({ force: true }).then(() => page.locator(".tooltip").count())).toBe(1);
  expect(await overflowOf(page)).toBe(0);
  await panel
    .locator("figcaption")
    .last()
    .tap({ position: { x: 5, y: 5 } });
  await expect.poll(() => page.locator(".tooltip").count()).toBe(0);
});
