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

export function withRoundedNumbers(text: string, round: (value: number) => number): string {
  return text.replace(/-?\d+\.\d+(e-\d+)?/g, (own) => String(round(Number(own))));
}

/** A path's `d` in relative steps, to a tenth of a pixel. A curve keeps whole pixels. */
export function compactPath(path: string, isCurve: boolean): string {
  if (!/^M[\d.,eLC-]+Z?$/.test(path)) return withRoundedNumbers(path, tenths).replace(BAR, "$1H$2Z");
  const commands = path
    .replace(/^M|Z$/g, "")
    .split(/[LC]/)
    .map((command) => command.split(",").map(Number));
  const open = isCurve && !path.includes("C") ? linePath(commands) : relativePath(commands, isCurve ? whole : tenths);
  return path.endsWith("Z") ? `${open}Z` : open;
}

/** The `d` of a line through those of these points that make a visible difference, in whole pixels. */
export function linePath(pairs: number[][]): string {
  const points = pairs.map(([x, y]) => ({ x, y }));
  const kept = simplify(points, TOLERANCE, true).map(({ x, y }) => [x, y]);
  return relativePath(kept, whole);
}

/** Each command is a point, or the three points of a Bézier curve. */
function relativePath(all: number[][], round: (value: number) => number): string {
  const [start, ...commands] = all.map((own) => own.map(round));
  const steps = commands.map((numbers, index) => {
    const from = (commands[index - 1] ?? start).slice(-2);
    const offsets = numbers.map((value, place) => tenths(value - from[place % 2]));
    return offsets.length > 2 ? `c${offsets}` : stepOf(offsets[0], offsets[1]);
  });
  const moves = steps.filter((step) => step !== "v0").join("");
  return `M${start}${moves.replaceAll(",-", "-")}`;
}

export function stepOf(right: number, down: number): string {
  return !right ? `v${down}` : !down ? `h${right}` : `l${right},${down}`;
}
