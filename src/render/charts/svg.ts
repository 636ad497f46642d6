import * as vega from "vega";
import { checksumOf } from "../../core/checksum.ts";
import { memoize } from "../../core/memoize.ts";
import type { ChartFigure } from "../../results/figure.ts";
import { estimatedEms } from "../text-width.ts";
import { compactSvg } from "./compact-svg.ts";
import { type Frame, frameAttribute } from "./frame.ts";
import { chartSpec } from "./spec.ts";
import { viewOf } from "./view.ts";
import type { ChartWords } from "./words.ts";

type Placed = Partial<Record<"x" | "x2" | "y" | "y2", number>>;

/** A mark in Vega's scene graph. The items of a group hold marks in turn. */
interface SceneMark {
  marktype: string;
  clip: boolean;
  items: (Placed & { items?: SceneMark[] })[];
}

// Without a canvas Vega takes every character to be equally wide, which clips Chinese labels and pads Latin ones.
(vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;

function textWidth({ fontSize = 11, limit = 0 }: { fontSize?: number; limit?: number }, text: unknown): number {
  const width = estimatedEms(String(text ?? "")) * fontSize;
  // Vega passes the whole text, although it draws no more than the limit allows.
  return limit > 0 ? Math.min(width, limit) : width;
}

/** Enough for one report, whose pages and panels show some charts twice. */
const MOST_CHARTS = 200;

const drawn = memoize(async (spec) => withOwnClipIds(await svgOf(viewOf(JSON.parse(spec))), spec), MOST_CHARTS);

export function chartSvg(figure: ChartFigure, locale: ChartWords): Promise<string> {
  return drawn(JSON.stringify(chartSpec(figure, locale)));
}

/** Vega numbers its clipping boxes as it goes, so their ids would depend on which charts were drawn before. */
function withOwnClipIds(svg: string, spec: string): string {
  if (!svg.includes("<clipPath")) return svg;
  const chart = checksumOf(spec);
  const ids: string[] = [];
  return svg.replace(/(<clipPath id="|<g [^<>]*clip-path="url\(#)(\w+)/g, (_, before, id) => {
    if (!ids.includes(id)) ids.push(id);
    return `${before}clip-${chart}-${ids.indexOf(id)}`;
  });
}

async function svgOf(view: vega.View): Promise<string> {
  await view.runAsync();
  clipOnlyWhereNeeded(view);
  const svg = await view.toSVG();
  const frame = frameAttribute(frameOf(view));
  view.finalize();
  return compactSvg(svg).replace("<svg", `<svg ${frame}`);
}

/** Most clipped marks lie within the plot anyway, and a clipping box with its id weighs more than they do. */
function clipOnlyWhereNeeded(view: vega.View): void {
  const isWithin = (value: number | undefined, size: number): boolean =>
    value === undefined || (value > -0.5 && value < size + 0.5);
  const isInPlot = ({ x, x2, y, y2 }: Placed): boolean =>
    [x, x2].every((own) => isWithin(own, view.width())) && [y, y2].every((own) => isWithin(own, view.height()));
  const visit = (mark: SceneMark): void => {
    if (mark.marktype === "group") for (const group of mark.items) group.items?.forEach(visit);
    else if (mark.items.every(isInPlot)) mark.clip = false;
  };
  visit((view.scenegraph() as unknown as { root: SceneMark }).root);
}

function frameOf(view: vega.View): Frame {
  const ends = (scale: string): [number, number] => [
    Number(view.scale(scale).domain()[0]),
    Number(view.scale(scale).domain().at(-1)),
  ];
  return { width: view.width(), height: view.height(), x: ends("x"), y: ends("y") };
}
