import type { ChartFigure, Point } from "../../results/figure.ts";
import type { Moving } from "../../results/live.ts";
import { linePath } from "./compact-path.ts";
import { type Frame, readFrame, toPixels } from "./frame.ts";
import { INK, PAPER, seriesColour } from "./theme.ts";
import type { ChartWords } from "./words.ts";

export function movingSvg(frame: Frame, figure: ChartFigure, { line, rule, dots = [] }: Moving): string {
  const pointOf = (point: Point): number[] => toPixels(frame, figure, point).map((value) => Number(value.toFixed(1)));
  const stroke = (path: string, width: number): string =>
    `<path d="${path}" fill="none" stroke="${INK}" stroke-width="${width}" stroke-linejoin="round"/>`;
  const points = line?.points.map(pointOf) ?? [];
  const corners = points.flatMap((point, index) =>
    index && line?.style === "steps" ? [[points[index - 1][0], point[1]], point] : [point],
  );
  const circles = defined(dots).map(({ at, series }) => {
    const [x, y] = pointOf(at);
    const fill = series === undefined ? INK : seriesColour(series);
    return `<circle cx="${x}" cy="${y}" r="6.5" fill="${fill}" stroke="${PAPER}" stroke-width="2"/>`;
  });
  return [
    corners.length ? stroke(linePath(corners), 2) : "",
    rule === undefined ? "" : stroke(`M${pointOf([rule, 0])[0]},0v${frame.height}`, 1.5),
    ...circles,
  ].join("");
}

/** The figure with what was drawn over it as part of its own data. */
export function withMoving(figure: ChartFigure, { line, rule, dots = [] }: Moving, locale: ChartWords): ChartFigure {
  if (figure.kind === "histogram") return { ...figure, guide: rule ?? figure.guide };
  if (figure.kind !== "plot") return figure;
  const marks = defined(dots).map((dot) => ({ name: locale.charts.chosen, ...dot }));
  return { ...figure, series: [...figure.series, ...(line ? [line] : [])], marks: [...marks, ...(figure.marks ?? [])] };
}

function defined(dots: Required<Moving>["dots"]): Required<Moving>["dots"] {
  return dots.filter(({ at }) => at.every(Number.isFinite));
}

/** A chart's SVG with a layer for what moves, for the panel with the id `owner`. */
export function drawnOver(svg: string, figure: ChartFigure, moving: Moving, owner: string): string {
  const frame = readFrame(/data-frame="([^"]*)"/.exec(svg)?.[1] ?? "");
  const layer = `<g class="moving">${movingSvg(frame, figure, moving)}</g>`;
  // The same chart may stand elsewhere on the page, where its clipping paths have the same ids.
  return svg
    .replace(/<[^>]+>/g, (tag) => tag.replace(/(?<= id="|url\(#)/, `${owner}-`))
    .replace(/<\/svg>$/, `${layer}</svg>`);
}
