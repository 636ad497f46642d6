import { en } from "../../src/locales/en/index.ts";

const TO_FULL_WIDTH = 0xfee0;
const FIRST_PRIVATE = 0xe000;
/** But for a command of TeX. */
const WORD = /(?<![\\A-Za-z])[A-Za-z]+/g;

/** In full-width letters, which no English in the code has. */
export function marked(text) {
  return text.replace(WORD, (word) =>
    String.fromCharCode(...[...word].map((letter) => letter.charCodeAt(0) + TO_FULL_WIDTH)),
  );
}

/** A message's own words are marked, and its parameters are not. */
function markedMessage(message) {
  return (values) => {
    const texts = [];
    const hidden = (value) => {
      if (Array.isArray(value)) return value.map(hidden);
      return typeof value === "string" ? String.fromCharCode(FIRST_PRIVATE + texts.push(value) - 1) : value;
    };
    const filled = message(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, hidden(value)])));
    return marked(filled).replace(/\p{Co}/gu, (stand) => texts[stand.charCodeAt(0) - FIRST_PRIVATE]);
  };
}

function allMarked(words) {
  if (typeof words === "string") return marked(words);
  if (typeof words === "function") return markedMessage(words);
  return Object.fromEntries(Object.entries(words).map(([key, own]) => [key, allMarked(own)]));
}

const { grammar, ...messages } = en;

/** A second language: English in other letters. */
export const pseudo = {
  ...allMarked(messages),
  charts: { ...allMarked(en.charts), dates: { years: "%Y", months: "%Y-%m", days: "%m-%d", hours: "%m-%d %H:%M" } },
  grammar: {
    ...grammar,
    lang: "xa",
    tag: "en-XA",
    list: (items) => items.join("、"),
    allOf: (conditions) => conditions.join("、"),
    quote: (texts) =>
      [texts]
        .flat()
        .map((text) => `"${text}"`)
        .join("、"),
    interval: (...given) => marked(grammar.interval(...given)),
  },
};
