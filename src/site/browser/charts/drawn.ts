import { type Frame, readFrame } from "../../../render/charts/frame.ts";
import { movingSvg, withMoving } from "../../../render/charts/moving.ts";
import type { ChartWords } from "../../../render/charts/words.ts";
import type { ChartFigure } from "../../../results/figure.ts";
import type { Moving } from "../../../results/live.ts";
import { dataOf } from "../page-data.ts";

/** A chart on the page, with the data that it was drawn from. */
export interface Drawn {
  svg: SVGSVGElement;
  frame: Frame;
  figure: ChartFigure;
}

export async function drawnIn(element: Element): Promise<Drawn> {
  const svg = element.querySelector("svg") as SVGSVGElement;
  return { svg, frame: readFrame(svg.dataset.frame as string), figure: await dataOf(element) };
}

export function drawOver({ svg, frame, figure }: Drawn, moving: Moving): void {
  const layer = svg.querySelector(".moving") as SVGElement;
  layer.innerHTML = movingSvg(frame, figure, moving);
  layer.dataset.moving = JSON.stringify(moving);
}

/** The figure with whatever a live panel has last drawn over it. */
export function presentFigure({ svg, figure }: Drawn, locale: ChartWords): ChartFigure {
  return withMoving(figure, JSON.parse(svg.querySelector<SVGElement>(".moving")?.dataset.moving ?? "{}"), locale);
}
