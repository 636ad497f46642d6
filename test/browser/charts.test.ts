import { parse, View } from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { chartOn, saved, tooltipAt } from "./support/charts.ts";
import { visit } from "./support/visit.ts";

test("a tooltip reads out the cell, bar, row or point under the pointer", async () => {
  const page = await visit("reports/breast-cancer/", { unfolded: true });
  const at = async (id, marks, place) => tooltipAt((await chartOn(page, id)).locator(marks).nth(place));
  expect(await at("confusion", ".mark-rect path", 1)).toBe(
    "malignant, predicted as benign | FN | 63 | Share of the row | 29.72%",
  );
  expect(await at("classes", ".mark-rect path", 1)).toMatch(
    /^malignant \| Precision \| 78\.84% \(.+\) \| Recall \| 70\.28% \(/,
  );
  expect(await at("intervals", ".mark-symbol > *", 1)).toMatch(/^Precision \| Value \| 78\.84% \(/);
  expect(await at("roc", ".mark-symbol > *", 0)).toMatch(/^As predicted \| False .* ≈ 11\.2% \| True .* ≈ 70\.3%$/);
  expect(await at("f-beta", ".mark-symbol > *", 2)).toMatch(/^F2 \| β .* 2 \| F-beta \| ≈ 71\.8%$/);
  await page.mouse.move(0, 0);
  expect(await page.locator(".tooltip").count()).toBe(0);
});

test("the arrow keys step through a chart, and Escape closes its tooltip", async () => {
  const page = await visit("metrics/classification/recall/");
  const chart = (await chartOn(page, "confusion")).locator(".chart");
  await chart.focus();
  await page.waitForFunction(() => evalbookBundles.chart);
  for (const key of ["ArrowRight", "ArrowLeft"]) await chart.press(key);
  expect(await page.locator(".tooltip").innerText()).toMatch(/TN\s+317/);
  await chart.press("Escape");
  expect(await page.locator(".tooltip").count()).toBe(0);
});

test.each([false, true])(
  "a chart is saved as SVG and as Vega-Lite that stand alone (from a disk: %s)",
  async (fromDisk) => {
    const page = await visit("reports/breast-cancer/", { fromDisk });
    const figure = await chartOn(page, "confusion");
    const [svg, spec] = [await saved(figure, /SVG/), await saved(figure, /Vega-Lite/)];
    expect(svg + spec).not.toContain("var(--");
    const texts = (text) =>
      page.evaluate(
        (source) =>
          [...new DOMParser().parseFromString(source, "image/svg+xml").querySelectorAll("text")].map(
            (own) => own.textContent,
          ),
        text,
      );
    const shown = await figure.locator("svg text").allTextContents();
    expect(shown).toContain("149");
    expect(await texts(svg)).toEqual(["Confusion matrix", ...shown]);
    const drawn = await new View(parse(compile(JSON.parse(spec)).spec), { renderer: "none" }).toSVG();
    expect((await texts(drawn)).sort()).toEqual([...shown, "Confusion matrix"].sort());
  },
);

test("a live chart's tooltip and spec follow its slider", async () => {
  const page = await visit("metrics/classification/threshold/");
  await page.getByRole("slider").first().press("Home");
  await page.waitForSelector("[data-moved]");
  const figure = await chartOn(page, "roc");
  expect(await tooltipAt(figure.locator(".moving circle"))).toMatch(/^As chosen \| .* 100% \| .* 100%$/);
  expect(JSON.parse(await saved(figure, /Vega-Lite/)).layer.at(-1).data.values[0]).toMatchObject({ x: 1, y: 1 });
});

test.each(["tp", "fp", "fn", "tn"])("pointing at %s lights its cell in its own colour", async (outcome) => {
  const page = await visit("reports/breast-cancer/", { unfolded: true });
  const style = (element, property) => element.evaluate((own, name) => getComputedStyle(own)[name], property);
  const termIn = (selector) => page.locator(`${selector} .term-${outcome}`).first();
  const colour = await style(termIn("[data-metric=accuracy]"), "color");

  await (await chartOn(page, "confusion")).evaluate((figure) => figure.scrollIntoView({ block: "center" }));
  await termIn("[data-metric=accuracy]").hover();
  const cell = page.locator(`path[data-lit=${outcome}]`);
  expect(await style(cell, "stroke")).toBe(colour);
  expect(await cell.getAttribute("fill")).toContain(`--${outcome}`);

  // This formula has no matrix beside it.
  await termIn("[data-metric=mcc]").evaluate((term) => term.scrollIntoView({ block: "center" }));
  await termIn("[data-metric=mcc]").hover();
  expect(await style(page.locator(`.tooltip [data-outcome=${outcome}]`), "boxShadow")).toContain(colour);
  expect(await cell.count()).toBe(0);

  await termIn("[data-live=threshold]").hover();
  await page.waitForSelector(`.live[data-lit=${outcome}]`);
  expect(await style(page.locator(`[data-live=threshold] [data-outcome=${outcome}]`), "boxShadow")).toContain(colour);
});

test("with three classes, FN lights the rest of the class's row", async () => {
  const page = await visit("guides/iris/");
  await page.locator(".beside:has([data-figure=confusion]) [data-class=virginica] .term-fn").first().hover();
  await page.waitForSelector("path[data-lit=fn]");
  const cells = page.locator("path[data-lit]");
  expect(await cells.evaluateAll((all) => all.map((cell) => cell.dataset.lit))).toEqual([
    "",
    "",
    "",
    "",
    "",
    "",
    "fn",
    "fn",
    "",
  ]);
});

test("choosing a cell of the confusion matrix shows its examples", async () => {
  const page = await visit("reports/breast-cancer/", { unfolded: true });
  const figure = await chartOn(page, "confusion");
  await figure.locator(".chosen-cell").waitFor();
  await figure.locator(".mark-rect path").nth(1).click({ force: true });
  expect(await figure.locator(".group-title").textContent()).toBe("“malignant” predicted as “benign”: 5 of 63 rows");
  expect(await figure.locator(".chosen-cell tbody tr").count()).toBe(5);
});
