import { InputError } from "../../core/errors.ts";
import { didYouMean, pasteable, quote, quoteList } from "../../core/wording.ts";
import { slugOf } from "../addresses.ts";
import { markdownText } from "../markdown.ts";
import type { Card } from "./card.ts";
import { updateFrontMatter } from "./front-matter.ts";
import { MODEL_PREFIX, marker, modelCardId, ReadmeBody, type StoredCard } from "./stored-cards.ts";
import { YamlEditor } from "./yaml-editor.ts";

const FRONT_MATTER = /^(\s*---[ \t]*\r?\n)((?:[^\n]*\n)*?)(---[ \t]*(?:\r?\n|$))/;

export interface ReadmeOptions {
  /** The ids of other cards to replace, such as one that the report had before. */
  replace?: string[];
  /** The ids of the project's reports, if the report is in a project. */
  projectReports?: string[];
  /** The names of the project's models. */
  modelNames?: string[];
  onWarning?(message: string): void;
}

/** A README with this card in it, and all else as it was. An empty one becomes the whole card. */
export function readmeWithCard(readme: string, card: Card, options: ReadmeOptions = {}): string {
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
  const title = `${whole.endsWith("\n") || !whole ? "" : newline}# ${markdownText(card.name)}${newline}`;
  const body = new ReadmeBody(rest.trim() ? rest : rest + title, whole.split("\n").length);

  const { id } = card;
  const replaced = (options.replace ?? []).map((written) => formerId(written, id, body));
  const covered = coveredIds(card, body, replaced);
  // A card whose sections the user has deleted may still have its metrics.
  const ids = [...replaced, id, ...card.covers.keys()];
  const previous = new Map(ids.map((own) => [own, body.card(own)]));
  const editor = new YamlEditor(yaml, newline);
  const warnings = [...updateFrontMatter(editor, card, previous), ...otherCards(body, ids, options)];
  const named = [editor.data()["model-index"] ?? []]
    .flat()
    .map((model) => Object(model).name)
    .at(-1);
  if (named !== card.name && [named, card.name].every((name) => options.modelNames?.includes(name))) {
    const problem = `this is the README of ${quote(named)}, and the card is of ${quote(card.name)}.`;
    throw new InputError(problem, "Name that model's own README, or choose another run with --run or --model.");
  }
  if (covered.length) warnings.push(`this card has the results of ${quoteList(covered)}, and replaces those cards.`);

  const cards = [...previous.values()].filter((own) => own !== undefined);
  const headings = body.headings.filter(({ index }) => !isIn(cards, index)).map((heading) => heading.text);
  const markdown = card.markdown({ headings, hasLicence: Boolean(editor.data().license) });
  const section = `${marker("start", id)}\n\n${markdown}\n\n${marker("end", id)}\n`.replaceAll("\n", newline);
  const updated = withSection(body, cards, section, newline);
  if (!cards.length && !new ReadmeBody(withSection(body, [], marker("start", id), newline), 1).cardIds().includes(id))
    throw new InputError("the README ends inside a code block, which would hide the card.", "Close the block.");
  for (const warning of warnings) options.onWarning?.(warning);
  return byteOrderMark + opening + editor.text + closing + updated;
}

/** The README's cards that this one has all the results of. It stops where only the user can tell which card is wanted. */
function coveredIds({ covers, coveredBy }: Card, body: ReadmeBody, replaced: string[]): string[] {
  const ids = body.cardIds().filter((id) => !replaced.includes(id));
  if (coveredBy && ids.includes(coveredBy))
    throw new InputError(
      `the README has the model's own card, ${quote(coveredBy)}, which covers this report.`,
      `Update that with --model, or add --replace ${pasteable(coveredBy)} to put this report's card in its place.`,
    );
  const covered = ids.filter((id) => covers.has(id));
  for (const id of covered) {
    const run = body.card(id)?.fact("details", "run");
    if (run === undefined || run === covers.get(id)) continue;
    throw new InputError(
      `the README has a card of the report ${quote(id)} that is about another run, ${quote(run)}.`,
      `Add --replace ${pasteable(id)} to replace it, or write this card to another file.`,
    );
  }
  return covered;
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
  const found = [slugOf(written), modelCardId(written)].find((own) => own !== id && ids.includes(own));
  if (found || ids.includes(slugOf(written)) || ids.join() === id) return found ?? slugOf(written);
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
        `there is also a card of the ${id.startsWith(MODEL_PREFIX) ? "model" : "report"} ${quote(id)}. If that is this one's old name, add --replace ${pasteable(id)} to keep one card.`,
    );
}
