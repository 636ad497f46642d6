import { InputError } from "../../core/errors.ts";
import { didYouMean, pasteable, quote, quoteList } from "../../core/wording.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Report, Run } from "../../results/report.ts";
import { slugOf } from "../addresses.ts";
import { markdownText } from "../markdown.ts";
import { cardMarkdown } from "./card-markdown.ts";
import { updateFrontMatter } from "./front-matter.ts";
import { cardNames } from "./outline.ts";
import { marker, ReadmeBody, type StoredCard } from "./stored-cards.ts";
import { YamlEditor } from "./yaml-editor.ts";

const FRONT_MATTER = /^(\s*---[ \t]*\r?\n)((?:[^\n]*\n)*?)(---[ \t]*(?:\r?\n|$))/;

export interface ReadmeOptions {
  /** An id that the report had before. Its card is replaced. */
  replace?: string;
  /** The ids of the project's reports, if the report is in a project. */
  projectReports?: string[];
  onWarning?(message: string): void;
}

/** A README with this report's card in it, and all else as it was. An empty one becomes the whole card. */
export function readmeWithCard(
  readme: string,
  report: Report,
  run: Run,
  locale: Locale,
  options: ReadmeOptions = {},
): string {
  const newline = /\r?\n/.exec(readme)?.[0] ?? "\n";
  const byteOrderMark = readme.startsWith("\ufeff") ? "\ufeff" : "";
  const text = readme.slice(byteOrderMark.length);
  const [whole, opening, yaml, closing] = FRONT_MATTER.exec(text) ?? [
    "",
    `---${newline}`,
    "",
    `---${newline}${newline}`,
  ];
  const rest = text.slice(whole.length);
  const title = `${whole.endsWith("\n") || !whole ? "" : newline}# ${markdownText(cardNames(report, run).model)}${newline}`;
  const body = new ReadmeBody(rest.trim() ? rest : rest + title, whole.split("\n").length);

  const id = slugOf(report.id);
  const ids = options.replace === undefined ? [id] : [formerId(options.replace, id, body), id];
  const previous = new Map(ids.map((own) => [own, body.card(own)]));
  const editor = new YamlEditor(yaml, newline);
  const warnings = [...updateFrontMatter(editor, report, run, previous), ...otherCards(body, ids, options)];

  const cards = [...previous.values()].filter((card) => card !== undefined);
  const headings = body.headings.filter(({ index }) => !isIn(cards, index)).map((heading) => heading.text);
  const markdown = cardMarkdown(report, run, locale, { headings, hasLicence: Boolean(editor.data().license) });
  const section = `${marker("start", id)}\n\n${markdown}\n\n${marker("end", id)}\n`.replaceAll("\n", newline);
  const updated = withSection(body, cards, section, newline);
  if (!cards.length && !new ReadmeBody(withSection(body, [], marker("start", id), newline), 1).cardIds().includes(id))
    throw new InputError("the README ends inside a code block, which would hide the card.", "Close the block.");
  for (const warning of warnings) options.onWarning?.(warning);
  return byteOrderMark + opening + editor.text + closing + updated;
}

function isIn(cards: StoredCard[], index: number): boolean {
  return cards.some(({ start, end }) => start <= index && index <= end);
}

/** The section takes the place of the first card, or else goes at the end. */
function withSection({ lines }: ReadmeBody, cards: StoredCard[], section: string, newline: string): string {
  if (cards.length)
    return lines.map((line, index) => (index === cards[0].start ? section : isIn(cards, index) ? "" : line)).join("");
  const text = lines.join("");
  return text + (text.endsWith("\n") ? newline : newline + newline) + section;
}

/** Once the card is replaced, the same command still works. */
function formerId(written: string, id: string, body: ReadmeBody): string {
  const ids = body.cardIds();
  if (ids.includes(written)) return written;
  if (ids.includes(slugOf(written)) || ids.join() === id) return slugOf(written);
  throw new InputError(
    `there is no card of ${quote(written)} to replace.`,
    ids.length ? `${didYouMean(written, ids)}The README has ${quoteList(ids)}.` : "Leave out --replace.",
  );
}

/** Reports may share a README, so another card is suspect only if the project lacks its report, or when one joins it. */
function otherCards(body: ReadmeBody, ownIds: string[], { projectReports }: ReadmeOptions): string[] {
  const ids = body.cardIds();
  const isJoining = !ids.some((id) => ownIds.includes(id));
  return ids
    .filter((id) => !ownIds.includes(id) && (projectReports ? !projectReports.map(slugOf).includes(id) : isJoining))
    .map(
      (id) =>
        `there is also a card of the report ${quote(id)}. If that is this report's old name, add --replace ${pasteable(id)} to keep one card.`,
    );
}
