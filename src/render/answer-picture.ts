// One panel of the drawn answer. Places are percentages, so it fits any width while its text keeps its size.
import type { Locale } from "../locales/locale.ts";
import type { Mark, Panel } from "../report/summary/picture.ts";
import { escapeHtml } from "./escape-html.ts";
import { shortLabels } from "./short-labels.ts";

/** In pixels. A row has its label above its line, and the marks have theirs under all the rows. */
const [ROW, LINE, FOOT] = [32, 24, 18];
/** In percent of the axis: the room at an end, and that beyond a mark, whose label stands there. */
const [ROOM, ROOM_FOR_LABEL] = [4, 24];
/** In ems. */
const WIDEST_NAME = 9;

export function panelHtml({ title, better, rows, reference, limit }: Panel, locale: Locale): string {
  const words = locale.summary.picture;
  const marks = [reference, limit].filter((mark) => mark !== undefined).sort((first, second) => first.at - second.at);
  const at = scaleFor(
    rows.flatMap(({ value, interval }) => [value, ...interval]),
    marks,
  );
  const bottom = ROW * rows.length + 2;
  const names = shortLabels(
    rows.map(({ run = "" }) => run),
    WIDEST_NAME,
  );
  const named = (run: string | undefined, value: string): string => (run ? words.ofRun({ run, value }) : value);

  const failing = limit && better !== "neither" && (better === "lower" ? [at(limit.at), 100] : [0, at(limit.at)]);
  const drawnMarks = marks.map((mark, index) => {
    // Two labels stand back to back, so they never meet.
    const side = marks.length > 1 ? ["end", "start"][index] : "middle";
    const x = at(mark.at);
    const line = `<line class="${mark === limit ? "limit" : "reference"}" x1="${x}%" x2="${x}%" y1="14" y2="${bottom + 3}"/>`;
    return line + text(mark.label, x, bottom + FOOT - 3, side);
  });
  const drawnRows = rows.map((row, index) => {
    const [y, x, [from, to]] = [ROW * index + LINE, at(row.value), row.interval.map(at)];
    const side = !row.run || Math.abs(x - 50) < 20 ? "middle" : x < 50 ? "start" : "end";
    const label = text(named(names[index], row.text), x, y - 10, side);
    return `<g class="${row.tone ?? "better"}"><line x1="${from}%" x2="${to}%" y1="${y}" y2="${y}"/><circle cx="${x}%" cy="${y}" r="5.5"/>${label}</g>`;
  });
  const ground = `<rect width="100%" y="16" height="${bottom - 16}"/>`;
  const shade = failing
    ? `<rect class="failing" x="${failing[0]}%" width="${(failing[1] - failing[0]).toFixed(1)}%" y="16" height="${bottom - 16}"/>`
    : "";
  const description = rows.map((row) => named(row.run, row.description));
  const label = [...description, ...marks.filter((mark) => mark.label !== "0").map((mark) => mark.label)].join("; ");
  const svg = `<svg height="${bottom + FOOT}" role="img" aria-label="${escapeHtml(label)}">${ground}${shade}${drawnMarks.join("")}${drawnRows.join("")}</svg>`;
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
    marks.some(({ at }) => Math.abs(at - end) < (most - least) / 4) ? ROOM_FOR_LABEL : ROOM;
  const [start, end] = [roomAt(least), 100 - roomAt(most)];
  return (value) => Number((start + ((end - start) * (value - least)) / (most - least)).toFixed(1));
}

function text(words: string, x: number, y: number, side: string): string {
  return `<text x="${x}%" y="${y}" text-anchor="${side}">${escapeHtml(words)}</text>`;
}
