// A translated page must teach what its original does, with the same formulas and the same numbers.

import { createProcessor } from "@mdx-js/mdx";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { isUpToDate, textOf, translationsIn } from "../../scripts/translations.mjs";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../src/locales/languages.ts";

const parser = createProcessor({ remarkPlugins: [remarkMath, remarkGfm] });

/** What a translation may not change. Its sentences may have another order, within a section. */
function sectionsOf(text) {
  const sections = [[]];
  visit(parser.parse(text.replace(/^---\n.*?\n---\n/s, "")), (node) => {
    if (node.type === "heading") sections.push([]);
    const part = partOf(node);
    if (part) sections.at(-1).push(part);
  });
  return sections.map((parts) => parts.sort());
}

function partOf({ type, value, url, depth, name, attributes, children }) {
  if (/math/i.test(type)) return value.replace(/\\text\{[^{}]*\}/g, "\\text{}").replace(/\s|[,.]$/g, "");
  if (type.startsWith("mdxJsx")) return withoutWords(`<${name} ${attributes.map(attributeOf).join(" ")}>`);
  if (type === "mdxjsEsm") return withoutWords(value.replace(/from "[^"]*\//g, 'from "'));
  if (["code", "mdxTextExpression", "mdxFlowExpression"].includes(type)) return value;
  return { link: url, heading: "#".repeat(depth ?? 0), table: `${children?.length} rows` }[type];
}

const attributeOf = ({ name, value }) => `${name}: ${value?.value ?? JSON.stringify(value)}`;
const withoutWords = (code) => code.replace(/\b(title|description|name): "[^"]*"/g, "$1");

describe.each(LANGUAGES.filter((lang) => lang !== DEFAULT_LANGUAGE))("in %s", (lang) => {
  const translations = translationsIn(lang);

  test("no translation is missing or outdated", () => {
    const outdated = translations.filter((own) => !isUpToDate(own));
    const remedy = `Bring each up to date, then run: npm run translated -- ${outdated.map(({ file }) => file).join(" ")}`;
    expect(
      outdated.map(({ file, originals }) => `${file}, from ${originals.join(" and ")}`),
      remedy,
    ).toEqual([]);
  });

  const pages = translations.filter(({ originals }) => originals[0].endsWith(".mdx"));
  test.each(pages.map(({ file, originals }) => [file, originals[0]]))(
    "%s has the formulas, components, links and sections of its original",
    (file, original) => expect(sectionsOf(textOf(file))).toEqual(sectionsOf(textOf(original))),
  );
});

test.each([
  ["a formula", "$a + b$", "$a - b$"],
  ["a component", '<Value metric="recall" />', '<Value metric="precision" />'],
  ["a section", "## A\n\n$x$\n\n## B", "## A\n\n## B\n\n$x$"],
])("a change of %s is seen", (_, original, changed) => expect(sectionsOf(changed)).not.toEqual(sectionsOf(original)));
