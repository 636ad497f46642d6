import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { deadLinksIn, filesIn, pageAt } from "../support/site.ts";
import { IS_FIREFOX, skipInFirefox } from "./support/browser.ts";
import { MOST_BYTES, overflowOf, violationsOn, weightOf } from "./support/faults.ts";
import { SITE, scriptsLoaded, visit } from "./support/visit.ts";

/** These have the most formulas and charts, and miss the budget. They must not grow further. */
const HEAVIEST = /^(reports\/(screening|fraud-in-production)|glossary)\/index/;
const budgetOf = (path) => (HEAVIEST.test(path) ? 70 * 1024 : MOST_BYTES);

const PHONE = { width: 360, height: 740 };
const pages = filesIn(SITE)
  .filter((path) => path.endsWith(".html"))
  .map((path) => path.replaceAll(sep, "/"));

/** Pages of one kind have the same route and the same task. */
function kindOf(path) {
  const [top, name, part] = path.split("/");
  if (top !== "reports") return top === "metrics" ? `${top}/${name}` : top;
  if (part !== "index.html") return part;
  return JSON.parse(readFileSync(join(SITE, top, name, "metrics.json"), "utf8")).reports[0].task;
}

// The largest of each kind has the most to go wrong.
const sizeOf = (path) => readFileSync(join(SITE, path)).length;
const kinds = [
  ...new Map(pages.toSorted((a, b) => sizeOf(a) - sizeOf(b)).map((path) => [kindOf(path), path])).values(),
];

test("no link is dead", () => {
  expect(kinds.length).toBeGreaterThan(12);
  expect(deadLinksIn(SITE)).toEqual([]);
});

test("every heading has a link, every formula MathML, every chart a description and every row a table", () => {
  const FAULTS = {
    // A closed section's heading is its switch, and the outline links to it.
    ":not(summary) > :is(h2, h3)": (heading) =>
      heading.querySelector("a.anchor")?.getAttribute("href") !== `#${encodeURIComponent(heading.id)}`,
    ".katex": (formula) => !formula.querySelector("math"),
    ".chart": (chart) => !chart.closest("figure").querySelector("figcaption").textContent.trim(),
    "tbody, tr, td": (part) => !part.closest("table"),
    th: (heading) => !heading.childNodes.length,
    "[id]": (element, place, all) => all.findIndex(({ id }) => id === element.id) !== place,
  };
  const faults = pages.flatMap((path) => {
    const page = pageAt(SITE, path);
    return Object.entries(FAULTS).flatMap(([selector, isFault]) =>
      [...page.querySelectorAll(selector)]
        .filter(isFault)
        .map((element) => `${path}: ${element.outerHTML.slice(0, 80)}`),
    );
  });
  expect(faults).toEqual([]);
});

test.each(pages.filter((path) => /^reports\/[^/]+\/index\.html$/.test(path)))(
  "%s stays within its weight",
  async (path) => {
    expect(await weightOf(await visit(path))).toBeLessThanOrEqual(budgetOf(path));
  },
);

test("no page scrolls sideways on a phone, or has an error in its console", async () => {
  const page = await visit("", { viewport: PHONE });
  const [root, wide] = [page.url(), []];
  for (const path of pages) {
    await page.goto(new URL(path, root).href);
    if (await overflowOf(page)) wide.push(path);
    await scriptsLoaded(page);
  }
  expect(wide).toEqual([]);
});

test.each(kinds)("%s is light, and axe-core finds nothing in light or dark", async (path) => {
  const page = await visit(path, { unfolded: true });
  expect(await weightOf(page)).toBeLessThanOrEqual(budgetOf(path));
  expect(await overflowOf(page)).toBe(0);
  expect(await violationsOn(page)).toEqual([]);
  if (IS_FIREFOX) return;
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violationsOn(page, { runOnly: ["color-contrast", "link-in-text-block"] })).toEqual([]);
});

test("the page and its charts follow a dark system, but not onto paper", async () => {
  const page = await visit("metrics/classification/recall/", { colorScheme: "dark" });
  const colours = () =>
    page.evaluate(() => {
      const red = (colour) => Number(/\d+/.exec(colour)[0]);
      const [body, label] = ["body", ".chart text"].map((selector) =>
        getComputedStyle(document.querySelector(selector)),
      );
      return { isDarkPage: red(body.backgroundColor) < 128, isDarkLabel: red(label.fill) < 128 };
    });
  expect(await colours()).toEqual({ isDarkPage: true, isDarkLabel: false });
  await page.emulateMedia({ media: "print" });
  expect(await colours()).toEqual({ isDarkPage: false, isDarkLabel: true });
});

test("on paper nothing is cut off at the side or left folded", async () => {
  skipInFirefox("print emulation");
  // The width of A4 within its margins.
  const page = await visit("reports/breast-cancer/", { viewport: { width: 680, height: 1000 } });
  await page.emulateMedia({ media: "print" });
  expect(await overflowOf(page)).toBe(0);
  expect(await page.locator("details table").first().isVisible()).toBe(true);
  expect(await page.locator(".contents, .search").filter({ visible: true }).count()).toBe(0);
});

test("without JavaScript a phone has the whole report, and its contents", async () => {
  const page = await visit("reports/breast-cancer/", { javaScriptEnabled: false, viewport: PHONE });
  const scripted = await visit("reports/breast-cancer/", { viewport: PHONE });
  for (const selector of ["h2", ".chart svg", ".equation", "table"]) {
    const [plain, full] = await Promise.all(
      [page, scripted].map((one) => one.locator(selector).filter({ visible: true }).count()),
    );
    expect(plain, selector).toBeGreaterThanOrEqual(Math.max(full, 1));
  }
  await page.getByRole("button", { name: "Contents" }).click();
  await page.locator(".outline").getByText("All metrics").click();
  expect(page.url()).toMatch(/#all-metrics$/);
});

test("the outline follows the reader, and closes on a phone once it is used", async () => {
  const page = await visit("reports/breast-cancer/", { viewport: PHONE });
  await page.getByRole("button", { name: "Contents" }).click();
  await page.locator(".outline").getByText("Metrics by class").click();
  await expect.poll(() => page.locator(".outline [aria-current]").textContent()).toBe("Metrics by class");
  expect(await page.locator(".sidebar").isVisible()).toBe(false);
});

test("the first key skips to the content", async () => {
  const page = await visit("metrics/classification/recall/");
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  expect(await page.locator("main :focus").count()).toBe(1);
});
