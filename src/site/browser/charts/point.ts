import { type Spot, spotAt, spotsOf } from "../../../render/charts/spots.ts";
import { seriesColour } from "../../../render/charts/theme.ts";
import type { ChartWords } from "../../../render/charts/words.ts";
import { escapeHtml } from "../../../render/escape-html.ts";
import type { Point } from "../../../results/figure.ts";
import { hideTooltip, showTooltip } from "../tooltip.ts";
import { drawnIn, presentFigure } from "./drawn.ts";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const POINT_SIZE = 11;

/** Reads out what is under the pointer. The arrow keys step through the same readings. */
export function addTooltips(element: HTMLElement, locale: ChartWords): void {
  const chart = element.querySelector(".chart") as HTMLElement;
  const svg = chart.querySelector("svg") as SVGSVGElement;
  const marker = document.createElementNS(svg.namespaceURI, "rect");
  marker.classList.add("pointed");
  let spots: Promise<Spot[]> | undefined;
  /** A point of the SVG, or how many steps the keyboard has taken. It may change while the data is on its way. */
  let aim: Point | number | undefined;

  async function aimAt(next?: typeof aim): Promise<void> {
    aim = next;
    if (aim !== undefined)
      spots ??= drawnIn(element).then((drawn) => spotsOf(presentFigure(drawn, locale), drawn.frame, locale));
    const all = (await spots) ?? [];
    const spot = typeof aim === "number" ? all.at(aim % all.length) : aim && spotAt(all, aim);
    if (spot) show(spot);
    else if (marker.isConnected) {
      marker.remove();
      if (element.querySelector(".tooltip")) hideTooltip();
    }
  }

  function show(spot: Spot): void {
    const [[x, y], [width, height] = [POINT_SIZE, POINT_SIZE]] = [spot.at, spot.size];
    const shape = { x: x - width / 2, y: y - height / 2, width, height, rx: spot.size ? 4 : POINT_SIZE };
    for (const [name, value] of Object.entries(shape)) marker.setAttribute(name, String(value));
    if (!marker.isConnected) svg.append(marker);
    showTooltip(element, tooltipHtml(spot), marker.getBoundingClientRect());
  }

  function point({ clientX, clientY }: PointerEvent): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    void aimAt([x, y]);
  }

  chart.addEventListener("pointermove", point);
  chart.addEventListener("pointerdown", point);
  // A finger leaves as soon as it is lifted, and its tooltip should stay to be read.
  chart.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || aimAt());
  for (const type of ["pointercancel", "blur"]) chart.addEventListener(type, () => aimAt());
  chart.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(STEPS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    void aimAt(typeof aim === "number" ? aim + STEPS[event.key] : 0);
  });
  const moving = svg.querySelector(".moving");
  if (!moving) return;
  new MutationObserver(() => {
    spots = undefined;
    void aimAt(aim);
  }).observe(moving, { childList: true });
}

function tooltipHtml({ title, lines }: Spot): string {
  const rows = lines.map(({ name, value, series }) => {
    const swatch =
      series === undefined || lines.length < 2 ? "" : `<i style="background: ${seriesColour(series)}"></i>`;
    return `<dt>${swatch}${escapeHtml(name)}</dt><dd>${escapeHtml(value)}</dd>`;
  });
  return `<strong>${escapeHtml(title)}</strong><dl>${rows.join("")}</dl>`;
}
