import type { ChartFigure, Point } from "../../results/figure.ts";

/**
 * The size of a drawn chart's plot, and the values at its edges. The plot's top left corner is the SVG's origin.
 * With this a page can draw on a chart without Vega.
 */
export interface Frame {
  width: number;
  height: number;
  x: [number, number];
  y: [number, number];
}

export function frameAttribute({ width, height, x, y }: Frame): string {
  return `data-frame="${[width, height, ...x, ...y].join(" ")}"`;
}

/** From the value of `data-frame`. */
export function readFrame(written: string): Frame {
  const [width, height, x0, x1, y0, y1] = written.split(" ").map(Number);
  return { width, height, x: [x0, x1], y: [y0, y1] };
}

/** A point of the data in the SVG's coordinates, kept within the plot. */
export function toPixels(frame: Frame, figure: ChartFigure, [x, y]: Point): Point {
  const along = (value: number, [first, last]: Point, scale?: "log"): number => {
    const share = scale ? Math.log(value / first) / Math.log(last / first) : (value - first) / (last - first);
    return Math.min(1, Math.max(0, Number.isNaN(share) ? 0.5 : share));
  };
  const [xScale, yScale] = "x" in figure ? [figure.x.scale, figure.y.scale] : [];
  return [frame.width * along(x, frame.x, xScale), frame.height * (1 - along(y, frame.y, yScale))];
}
