// One panel of the drawn answer. Places are percentages, so it fits any width while its text keeps its size.
import type { Locale } from "../locales/locale.ts";
import { type Mark, type Panel, ZERO } from "../report/summary/picture.ts";
import { escapeHtml } from "./escape-html.ts";
import { shortLabels } from "./short-labels.ts";

/** In pixels. A row has its label above its line, which runs along a band. The marks have theirs under all the rows. */
const [ROW, LINE, FOOT, BAND] = [36, 26, 16, 8];
/** In percent of the axis: the room at an end, and that beyond a mark, whose label stands half or all there. */
const [ROOM, ROOM_FOR_LABEL] = [4, 11];
/** In ems. */
const WIDEST_NAME = 9;

export function panelHtml({ title, better, rows, reference, limit }: Panel, locale: Locale): string {
  const words = locale.summary.picture;
  const marks = [reference, limit].filter((mark) => mark !== undefined).sort((first, second) => first.at - second.at);
  const at = scaleFor(
    rows.flatMap(({ value, interval }) => [value, ...interval]),
    marks,
  );
  const bottom = ROW * rows.length;
  const names = shortLabels(
    rows.map(({ run = "" }) => run),
    WIDEST_NAME,
  );
  const named = (run: string | undefined, value: string): string => (run ? words.ofRun({ run, value }) : value);

  const failing = limit && better !== "neither" && (better === "lower" ? [at(limit.at), 100] : [0, at(limit.at)]);
  const drawnRows = rows.map((row, index) => {
    const [y, x, [from, to]] = [ROW * index + LINE, at(row.value), row.interval.map(at)];
    const band = ([start, end]: number[], kind: string): string =>
      `<rect class="${kind}" x="${start}%" width="${(end - start).toFixed(1)}%" y="${y - BAND}" height="${2 * BAND}"/>`;
    const crossing = (mark: Mark): string =>
      `<line class="${mark === limit ? "limit" : "reference"}" x1="${at(mark.at)}%" x2="${at(mark.at)}%" y1="${y - BAND - 1}" y2="${y + BAND + 2}"/>`;
    const side = !row.run || Math.abs(x - 50) < 30 ? "middle" : x < 50 ? "start" : "end";
    return [
      band([0, 100], "band"),
      failing ? band(failing, "failing") : "",
      ...marks.map(crossing),
      `<g class="${row.tone ?? "better"}"><line x1="${from}%" x2="${to}%" y1="${y}" y2="${y}"/><circle cx="${x}%" cy="${y}" r="4.5"/>`,
      `${text(named(names[index], row.text), x, y - BAND - 5, side)}</g>`,
    ].join("");
  });
  // Two labels stand back to back, so they never meet.
  const markLabels = marks.map((mark, index) =>
    text(mark.label, at(mark.at), bottom + FOOT - 3, marks.length > 1 ? ["end", "start"][index] : "middle"),
  );
  const description = rows.map((row) => named(row.run, row.description));
  const label = locale.grammar.clauses([
    ...description,
    ...marks.filter((mark) => mark.label !== ZERO).map((mark) => mark.label),
  ]);
  const svg = `<svg height="${bottom + FOOT}" role="img" aria-label="${escapeHtml(label)}">${[...drawnRows, ...markLabels].join("")}</svg>`;
  const ends = { higher: [words.worse, words.better], lower: [words.better, words.worse], neither: ["", ""] }[better];
  const [left, right] = ends.map((word) => `<span>${escapeHtml(word)}</span>`);
  return `<div class="estimates"><b>${escapeHtml(title)}</b> ${left} ${svg} ${right}</div>`;
}

/** From a value to its place. The axis holds all the values and marks. */
function scaleFor(values: number[], marks: Mark[]): (value: number) => number {
  const all = [...values, ...marks.map(({ at }) => at)];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  if (least === most) return () => 50;
  const roomAt = (end: number): number =>
    marks.some(({ at }) => Math.abs(at - end) < (most - least) / 4) ? marks.length * ROOM_FOR_LABEL : ROOM;
  const [start, end] = [roomAt(least), 100 - roomAt(most)];
  return (value) => Number((start + ((end - start) * (value - least)) / (most - least)).toFixed(1));
}

function text(words: string, x: number, y: number, side: string): string {
  return `<text x="${x}%" y="${y}" text-anchor="${side}">${escapeHtml(words)}</text>`;
}
