import { expect, test } from "vitest";
import { visit } from "./support/visit.ts";

const REPORT = "reports/breast-cancer/";
const [DESKTOP, PHONE] = [
  { width: 1280, height: 800 },
  { width: 390, height: 720 },
];

async function boxOf(page, selector) {
  await page.evaluate(() => document.fonts.ready);
  const { y, height } = await page.locator(selector).first().boundingBox();
  return { top: y, bottom: y + height };
}

test("the answer is drawn on the first screen and the first chart starts above 1,100 px, on a page of at most 8,000", async () => {
  const page = await visit(REPORT, { viewport: DESKTOP });
  expect((await boxOf(page, ".answer-picture")).bottom).toBeLessThan(DESKTOP.height);
  expect((await boxOf(page, ".chart")).top).toBeLessThan(1100);
  expect((await boxOf(page, "body")).bottom).toBeLessThanOrEqual(8000);
});

test("a phone has the verdict, the gates and the next step in two screens, and a heading on every number", async () => {
  const page = await visit(REPORT, { viewport: PHONE });
  for (const part of [".answer", ".gates", ".next-step", ".headline table"])
    expect((await boxOf(page, part)).bottom, part).toBeLessThan(2 * PHONE.height);
  const cell = page.locator(".headline tbody tr").last().locator("td").nth(1);
  // Firefox leaves attr() as it is written.
  const heading = (own) => getComputedStyle(own, "::before").content.replace("attr(data-label)", own.dataset.label);
  expect(await cell.evaluate(heading)).toContain("logistic");
});

test.each([true, false])(
  "a number of the summary opens its own formula (JavaScript: %s)",
  async (javaScriptEnabled) => {
    const page = await visit(REPORT, { javaScriptEnabled });
    const number = page.locator(".headline .to-formula").first();
    await number.click();
    const formula = page.locator(":target");
    await expect.poll(() => formula.isVisible()).toBe(true);
    expect(await formula.locator(".result .katex-html").first().textContent()).toContain(await number.textContent());
    expect(await formula.locator(".subject").textContent()).toBe("tree");
  },
);

test("an address that names a closed section opens it", async () => {
  const page = await visit(`${REPORT}#all-metrics`);
  await expect.poll(() => page.locator("#all-metrics table").isVisible()).toBe(true);
  expect(await page.locator("#readings table").isVisible()).toBe(false);
});

test("a slider whose script fails to load goes back, is turned off, and says so", async () => {
  const page = await visit(REPORT, { unfolded: true, expectedFault: /live-classification/ });
  await page.route("**/live-classification.js", (route) => route.abort());
  const panel = page.locator("[data-live=threshold]");
  const slider = panel.getByRole("slider");
  const start = await slider.inputValue();
  await slider.evaluate((own) => {
    own.value = 0;
    own.focus();
  });
  await expect.poll(() => panel.getByRole("alert").isVisible()).toBe(true);
  expect([await slider.inputValue(), await slider.isDisabled()]).toEqual([start, true]);
});

test.each(["breast-cancer", "banner-test", "digit-traits", "four-scorers"])(
  "the answer of %s is drawn on a phone's first screen, with all its labels inside it",
  async (id) => {
    const page = await visit(`reports/${id}/`, { viewport: PHONE });
    expect((await boxOf(page, ".estimates")).bottom).toBeLessThan(PHONE.height);
    const edges = await page
      .locator(".estimates text")
      .evaluateAll((all) =>
        all.map((text) => text.getBoundingClientRect()).flatMap(({ left, right }) => [left, right]),
      );
    expect(edges.filter((edge) => edge < 0 || edge > PHONE.width)).toEqual([]);
  },
);

test.each(["banner-test", "checkout-spend", "feed-test", "breast-cancer"])(
  "on a phone, %s breaks no number and clips no verdict",
  async (id) => {
    const page = await visit(`reports/${id}/`, { viewport: PHONE, unfolded: true });
    await page.evaluate(() => document.fonts.ready);
    const broken = await page.locator("td").evaluateAll((cells) =>
      cells.flatMap((cell) =>
        [...cell.childNodes]
          .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
          .flatMap((node) =>
            [...node.data.matchAll(/[+−]?\d[\d.,]*%?/g)].flatMap(({ 0: number, index }) => {
              const range = new Range();
              range.setStart(node, index);
              range.setEnd(node, index + number.length);
              return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? number : [];
            }),
          ),
      ),
    );
    expect(broken).toEqual([]);
    expect(await page.locator(".headline .table-frame").evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
  },
);

test("a chart and the formula beside it name their run", async () => {
  const page = await visit(REPORT);
  expect(await page.locator("[data-figure=confusion] .of-run").textContent()).toBe("logistic");
  expect(await page.locator("#formula-accuracy .subject").textContent()).toBe("logistic");
});
