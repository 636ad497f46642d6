import { en } from "../../src/locales/en/index.ts";

/** Full-width letters, which can still be read in a failure. */
const widened = (text) => text.replace(/[A-Za-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** Widens what `write` says, but not the text that it was given: users' own, or English that ought to be found. */
function withoutEnglish(write) {
  return (given) => {
    const texts = [];
    const hide = (value) => (typeof value === "string" ? `\ue000${texts.push(value) - 1}\ue001` : value);
    const hideAll = (value) => (Array.isArray(value) ? value.map(hide) : hide(value));
    const hidden =
      given.constructor === Object
        ? Object.fromEntries(Object.entries(given).map(([name, value]) => [name, hideAll(value)]))
        : hideAll(given);
    return widened(write(hidden)).replace(/\ue000(\d+)\ue001/g, (_, index) => texts[index]);
  };
}

function translated(words) {
  if (typeof words === "string") return widened(words);
  if (typeof words === "function") return withoutEnglish(words);
  return Object.fromEntries(Object.entries(words).map(([key, own]) => [key, translated(own)]));
}

const { grammar, ...messages } = en;

/** English with no Latin letter left in it. Any such letter in a report came from somewhere else. */
export const pseudo = {
  ...translated(messages),
  grammar: {
    ...grammar,
    lang: "en-XA",
    list: withoutEnglish(grammar.list),
    quote: withoutEnglish(grammar.quote),
    interval: (...values) => widened(grammar.interval(...values)),
  },
};
