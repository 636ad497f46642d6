import { captionOf } from "../../../render/charts/caption.ts";
import { chartSpec } from "../../../render/charts/spec.ts";
import { FONT, FONT_SIZE, INK, lightColour } from "../../../render/charts/theme.ts";
import type { ChartWords } from "../../../render/charts/words.ts";
import { estimatedEms } from "../../../render/text-width.ts";
import { type Drawn, drawnIn, presentFigure } from "./drawn.ts";

/** In pixels. */
const SIDE_MARGIN = 40;
const TITLE = { size: 15, room: 44 };

export function addSaveButtons(figure: Element, locale: ChartWords): void {
  const chart = figure.querySelector(".chart") as Element;
  const row = Object.assign(document.createElement("div"), { className: "chart-files" });
  for (const [format, saveAs] of Object.entries({ SVG: saveSvg, "Vega-Lite": saveSpec })) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: format });
    button.ariaLabel = locale.charts.save({ format, title: chart.ariaLabel ?? "" });
    button.addEventListener("click", async () => saveAs(await drawnIn(figure), locale));
    row.append(button);
  }
  chart.after(row);
}

function saveSvg({ svg, figure }: Drawn, locale: ChartWords): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.querySelector(".pointed")?.remove();
  copy.querySelector(".moving")?.removeAttribute("data-moving");
  for (const part of copy.querySelectorAll("*"))
    for (const attribute of part.attributes) attribute.value = lightColour(attribute.value);
  const named = (tag: string, textContent: string): Element =>
    Object.assign(document.createElementNS(svg.namespaceURI, tag), { textContent });
  const drawn = (tag: string, attributes: Record<string, string | number>, text = ""): Element => {
    const element = named(tag, text);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  };
  // What is drawn may reach beyond the chart's box, and further in a program that lacks the page's font.
  const box = svg.getBBox();
  const [x, y] = [Math.floor(box.x - SIDE_MARGIN), Math.floor(box.y - TITLE.room)];
  const width = Math.ceil(Math.max(box.width, estimatedEms(figure.title) * TITLE.size * 1.15) + 2 * SIDE_MARGIN);
  const height = Math.ceil(box.height + TITLE.room + TITLE.size);
  const viewBox = [x, y, width, height].join(" ");
  for (const [name, value] of Object.entries({ width, height, viewBox, "font-family": FONT, "font-size": FONT_SIZE }))
    copy.setAttribute(name, String(value));
  const titleStyle = { "font-size": TITLE.size, "font-weight": 600, fill: lightColour(INK) };
  copy.prepend(
    named("title", figure.title),
    named("desc", captionOf(figure, locale)),
    drawn("rect", { x, y, width, height, fill: "white" }),
    drawn("text", { x: x + SIDE_MARGIN, y: box.y - TITLE.size, ...titleStyle }, figure.title),
  );
  save(`${figure.id}.svg`, new XMLSerializer().serializeToString(copy), "image/svg+xml");
}

function saveSpec(drawn: Drawn, locale: ChartWords): void {
  const figure = presentFigure(drawn, locale);
  const spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    title: figure.title,
    description: figure.description,
    background: "white",
    ...chartSpec(figure, locale),
  };
  const text = JSON.stringify(spec, (_, value) => (typeof value === "string" ? lightColour(value) : value), 2);
  save(`${figure.id}.vl.json`, text, "application/json");
}

function save(download: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
