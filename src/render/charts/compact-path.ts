import simplify from "simplify-js";

/** In pixels: a line may move by this much when its points are thinned. */
const TOLERANCE = 0.5;

/** Its way back leads to where it started, which most bars of a chart have in common. */
const BAR = /^(M([^,]+),[\d.-]+h[\d.-]+v[\d.-]+)h[\d.-]+Z$/;

export function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** Halves go down, since Vega moves its axes by half a pixel. */
export function whole(value: number): number {
  return Math.ceil(value - 0.5) + 0;
}

/** A path's `d` in relative steps, to a tenth of a pixel. A curve keeps whole pixels, and the points that show. */
export function compactPath(path: string, isCurve: boolean): string {
  if (!/^M[\d.,eLC-]+Z?$/.test(path))
    return path.replace(/-?\d+\.\d+(e-\d+)?/g, (own) => String(tenths(Number(own)))).replace(BAR, "$1H$2Z");
  const round = isCurve ? whole : tenths;
  const all = path
    .replace(/^M|Z$/g, "")
    .split(/[LC]/)
    .map((command) => command.split(",").map(Number));
  const [start, ...commands] = (isCurve && !path.includes("C") ? thinned(all) : all).map((own) => own.map(round));
  const steps = commands.map((numbers, index) => {
    const from = (commands[index - 1] ?? start).slice(-2);
    const offsets = numbers.map((value, place) => tenths(value - from[place % 2]));
    return offsets.length > 2 ? `c${offsets}` : stepOf(offsets[0], offsets[1]);
  });
  const moves = steps.filter((step) => step !== "v0").join("");
  return `M${start}${moves.replaceAll(",-", "-")}${path.endsWith("Z") ? "Z" : ""}`;
}

export function stepOf(right: number, down: number): string {
  return !right ? `v${down}` : !down ? `h${right}` : `l${right},${down}`;
}

function thinned(pairs: number[][]): number[][] {
  const points = pairs.map(([x, y]) => ({ x, y }));
  return simplify(points, TOLERANCE, true).map(({ x, y }) => [x, y]);
}
