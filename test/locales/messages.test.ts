// What the type checker cannot see of a translation: a number in another format would be a wrong number.

import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";

vi.mock("../../src/core/messages.ts", () => ({ messagesIn: (_, texts) => texts }));

const LOCALES = new URL("../../src/locales/", import.meta.url);
const PARAMETER = /\{(\w+)(?:([:?])([^{} ][^{}]*))?\}/g;
const CODE = /`[^`]*`/g;

const folders = readdirSync(LOCALES).filter((name) => !name.includes(".") && name !== "en");
const files = readdirSync(new URL("en/", LOCALES)).filter((name) => !["index.ts", "grammar.ts"].includes(name));

function* leavesOf(texts, path = "") {
  for (const [key, own] of Object.entries(texts))
    if (typeof own === "string") yield [path + key, own];
    else yield* leavesOf(own, `${path}${key}.`);
}

const messagesOf = async (lang, file) => [...leavesOf(await import(new URL(`${lang}/${file}`, LOCALES).pathname))];

/** Each parameter with its format, and each setting to paste. Plurals and capitals are the language's own. */
function shapeOf(text) {
  const all = [...text.matchAll(PARAMETER)];
  const shown = all
    .filter(([, , sign]) => sign !== "?")
    .map(
      ([, name, , style = ""]) =>
        `${name}:${style.includes("|") ? "count" : style.replace(/inSentence|capitalise/, "")}`,
    );
  return [...new Set([...all.map(([, name]) => name), ...shown, ...(text.match(CODE) ?? [])])].sort().join(" ");
}

describe.each(files)("%s", (file) => {
  test.each(folders)("in %s has the English parameters, formats and settings", async (lang) => {
    const shapes = async (own) =>
      Object.fromEntries((await messagesOf(own, file)).map(([key, text]) => [key, shapeOf(text)]));
    expect(await shapes(lang)).toEqual(await shapes("en"));
  });

  test("is set as Chinese", async () => {
    const faults = {
      "narrow punctuation": /\p{sc=Han}[,.;:?!()]|[,;:?!()] ?\p{sc=Han}/u,
      "a space beside punctuation": /[，。；：、（）？！] | [，。；：、（）？！]/,
      "a space beside a parameter": /\p{sc=Han} §|§ \p{sc=Han}/u,
      "no space beside Latin letters": /\p{sc=Han}[A-Za-z0-9]|[A-Za-z0-9]\p{sc=Han}/u,
      "a plural": /\{\w+:[^{}]*\|/,
      English: /\b[a-z]+ [a-z]+ [a-z]+ [a-z]+\b/,
    };
    const found = (await messagesOf("zh", file)).flatMap(([key, text]) => {
      const words = text
        .replace(CODE, "x")
        .replace(/%-?[a-z]/gi, "§")
        .replace(/\{(\w+)\?([^{}|]*)[^{}]*\}/g, "$2");
      return Object.entries(faults)
        .filter(([fault, pattern]) => pattern.test(fault === "a plural" ? text : words.replace(PARAMETER, "§")))
        .map(([fault]) => `${key} has ${fault}: ${text}`);
    });
    expect(found).toEqual([]);
  });
});
