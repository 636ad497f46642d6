import { extraDigits, formatNumber } from "../../core/format.ts";
import { lazy } from "../../core/lazy.ts";
import { type Catalogue, type Grammar, type Messages, messagesIn } from "../../core/messages.ts";
import { cutForQuoting } from "../../core/wording.ts";

const MOST_QUOTED = 8;

// The first use of each takes some milliseconds, which a command may not need to spend.
const plurals = lazy(() => new Intl.PluralRules("en", { maximumFractionDigits: 20 }));
/** British lists have no comma before "and". */
const lists = lazy(() => new Intl.ListFormat("en-GB"));

export const grammar: Grammar = {
  lang: "en",
  tag: "en",
  name: "English",
  formFor: (count, { one, many }) => (plurals().select(count) === "one" ? one : many),
  count: (count, noun) => `${formatNumber(count, "count")} ${grammar.formFor(count, noun)}`,
  countAlone: (count) => formatNumber(count, "count"),
  list: (items) => (items.length ? lists().format(items) : "none"),
  allOf: (conditions) => grammar.list(conditions),
  comma: ", ",
  betweenSentences: " ",
  series: (items) => items.join(grammar.comma),
  clauses: (items) => items.join("; "),
  labelled: (name, value) => `${name}: ${value}`,
  aside: (text, note) => `${text} (${note})`,
  quote(texts, most = MOST_QUOTED) {
    const all = [texts].flat();
    const shown = all.slice(0, most).map((text) => `"${cutForQuoting(text)}"`);
    if (all.length > most) shown.push(`${formatNumber(all.length - most, "count")} more`);
    return grammar.list(shown);
  },
  interval([low, high], format, write = formatNumber) {
    const extra = extraDigits([low, high], format);
    return `${write(low, format, extra)} to ${write(high, format, extra)}`;
  },
  /** Abbreviations and people's names keep their capitals. */
  inSentence(name) {
    const isPlain =
      /^\p{Lu}\p{Ll}+(?![\p{L}\p{N}’'])/u.test(name) && !/^(Brier|Dice|Hamming|Jaccard|Matthews|Pascal)/.test(name);
    return isPlain ? name.charAt(0).toLowerCase() + name.slice(1) : name;
  },
  capitalise: (text) => text.charAt(0).toUpperCase() + text.slice(1),
};

export function messages<const Texts extends Catalogue>(texts: Texts): Messages<Texts> {
  return messagesIn(grammar, texts);
}
