import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { grammar, messages } from "../../src/locales/en/grammar.ts";
import { en } from "../../src/locales/en/index.ts";
import { captionOf } from "../../src/render/charts/caption.ts";
import { compactSvg } from "../../src/render/charts/compact-svg.ts";
import { spotsOf } from "../../src/render/charts/spots.ts";
import { chartSvg } from "../../src/render/charts/svg.ts";
import { seriesColour } from "../../src/render/charts/theme.ts";
import { formatWithInterval } from "../../src/render/measurement.ts";
import { shortLabels } from "../../src/render/short-labels.ts";
import { cellTexts } from "../../src/render/table-cells.ts";
import { estimatedEms } from "../../src/render/text-width.ts";

test.each([
  [["control", "variant_a", "variant_b"].map((arm) => `checkout_redesign_2024_q3_${arm}`), /control$/],
  [["billing", "refund", "login"].map((kind) => `customer_support_${kind}_ticket_escalated`), /billing/],
  [["a", "b"].map((end) => `customer_support.tier_${end} → customer_support.tier_c`), /a →.*c$/],
  [["1", "2"].map((middle) => `${"x".repeat(60)}${middle}${"y".repeat(60)}`), /1/],
  [["a", "b"].map((end) => "x".repeat(5000) + end), /a$/],
  [["套现", "盗刷"].map((end) => `经人工复核确认的可疑交易之${end}`), /套现$/],
])("long labels fit, and keep what tells them apart (%#)", (labels, first) => {
  const short = shortLabels(labels, 9);
  expect(new Set(short).size).toBe(labels.length);
  expect(Math.max(...short.map(estimatedEms))).toBeLessThanOrEqual(9);
  expect(short[0]).toMatch(first);
});

test("labels that fit stay as they are", () => {
  expect(shortLabels(["a_b", "a_b", "c", "d".repeat(99)], 9).slice(0, 3)).toEqual(["a_b", "a_b", "c"]);
});

test("numbers that are compared get the digits that tell them apart", () => {
  expect(grammar.interval([0.001962, 0.002039], "percent")).toBe("0.196% to 0.204%");
  expect(grammar.interval([0.5, 0.5], "percent")).toBe("50.00% to 50.00%");
  expect(formatWithInterval({ value: 0.002001, interval: [0.001962, 0.002039] }, { format: "percent" }, en)).toMatch(
    /^0\.200% /,
  );
  const { both } = messages({ both: "{a:quantity} and {b:quantity}" });
  expect(both({ a: 48.8512, b: 48.8534 })).toBe("48.851 and 48.853");
  const columns = [{ format: "quantity" }, { format: "quantity" }];
  expect(cellTexts({ columns, rows: [[48.8512, 48.8534]] })).toEqual([["48.851", "48.853"]]);
});

test("a tooltip's digits follow the range of its axis", () => {
  const axis = { title: "", format: "quantity" };
  const figure = { kind: "plot", x: axis, y: axis, series: [{ style: "dots", points: [[48.85123, 48.85341]] }] };
  const [{ lines }] = spotsOf(
    figure,
    { left: 0, top: 0, width: 1, height: 1, x: [48.84, 48.86], y: [48.84, 48.86] },
    en,
  );
  expect(lines.map(({ value }) => value)).toEqual(["≈ 48.8512", "≈ 48.8534"]);
});

test("no two of forty runs share a colour", () => {
  expect(new Set(Array.from({ length: 40 }, (_, index) => seriesColour(index))).size).toBe(40);
});

test("whiskers are explained, once", () => {
  const bars = (description, interval) => ({ kind: "bars", description, series: [{ bars: [{ value: 1, interval }] }] });
  expect(captionOf(bars("F1.", [0, 2]), en)).toBe("F1. The lines are 95% intervals.");
  expect(captionOf(bars("With its interval.", [0, 2]), en)).toBe("With its interval.");
  expect(captionOf(bars("F1."), en)).toBe("F1.");
});

test("a compact chart keeps its corners and its text", () => {
  const line = '<g class="mark-line"><path d="M0,0L5,0.01L10,0L10,20.123"/></g>';
  const text = '<text transform="translate(1.2,3)" opacity="1">0.123 opacity="1"</text>';
  const svg = `<svg width="40" height="30"><g transform="translate(4,5)">${line}${text}</g></svg>`;
  expect(compactSvg(svg)).toBe(
    '<svg viewBox="-4 -5 40 30"><path d="M0,0h10v20"/><text x="1" y="3">0.123 opacity="1"</text></svg>',
  );
});

test("a chart is clipped only where something leaves its plot", async () => {
  const chart = (interval) => ({
    kind: "bars",
    categories: ["a"],
    axis: { title: "Value", domain: [0, 1] },
    series: [{ name: "run", bars: [{ value: 0.5, interval }] }],
  });
  expect(await chartSvg(chart([0.4, 0.6]), en)).not.toContain("clip");
  expect(await chartSvg(chart([0.4, 1.6]), en)).toMatch(/clip-path="url\(#(.+?)\)".*<clipPath id="\1">/);
});

test.each(["constructor", "__proto__", "datum.value", `a"]) + '<b>`])(
  "an axis's title %s stays text",
  async (title) => {
    const series = [{ name: "run", style: "dots", points: [[1, 1]] }];
    const svg = await chartSvg({ kind: "plot", x: { title }, y: { title: "y" }, series }, en);
    expect([...parseHTML(svg).document.querySelectorAll("text")].map((own) => own.textContent)).toContain(title);
  },
);

test("a chart makes room for a label by the width of its letters", async () => {
  const roomFor = async (label) => {
    const series = [{ name: "run", bars: [{ value: 0.5 }] }];
    const svg = await chartSvg({ kind: "bars", categories: [label], axis: { title: "Value" }, series }, en);
    return Number(/viewBox="-(\S+)/.exec(svg)[1]);
  };
  expect(await roomFor("可疑交易套现")).toBeGreaterThan((await roomFor("little")) + 20);
});

test("the legend of a plot's marks stands under that of its series", async () => {
  const series = ["old", "new"].map((name) => ({ name, style: "dots", points: [[1, 1]] }));
  const marks = [{ name: "best", at: [1, 1] }];
  const svg = await chartSvg({ kind: "plot", x: { title: "x" }, y: { title: "y" }, series, marks }, en);
  const label = (name) => [...parseHTML(svg).document.querySelectorAll("text")].find((own) => own.textContent === name);
  const topOf = (element) =>
    element
      ? Number(element.getAttribute("y") ?? /,(.+)\)/.exec(element.getAttribute("transform"))?.[1] ?? 0) +
        topOf(element.parentElement)
      : 0;
  expect(topOf(label("new"))).toBe(topOf(label("old")));
  expect(topOf(label("best"))).toBeGreaterThan(topOf(label("old")) + 10);
});

test("a label gives up its wide punctuation before any word", () => {
  const narrow = "desktop: new ranker (201)";
  expect(shortLabels(["desktop：new ranker（201）"], estimatedEms(narrow))).toEqual([narrow]);
});
