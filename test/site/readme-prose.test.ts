import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { readmeProse } from "../../src/site/mdx/readme-prose.ts";
import { reportOf } from "../support/files.ts";
import { member } from "../support/suites.ts";

const mail = { ...(await reportOf(member(".", "classes", { new: 6, next: 30 }, "title: Mail"))), id: "mail" };
mail.runs[0].model = "new";
const LEFT_OUT = "_(shown only on the model’s page)_";

function proseOf(body) {
  const model = { id: "new", about: {}, source: { name: "models/new.mdx" }, text: `---\nowner: A\n---\n${body}` };
  return readmeProse(model, [mail], en);
}

test.each([
  ['It gets <Value report="mail" metric="accuracy" />.', "It gets 90.00%."],
  ['<Value report="mail" run="next" metric="recall" class="a" /> of <Value report="mail" term="n" />', "50.00% of 60"],
  ['See <ReportLink report="mail" /> or <ReportLink report="mail">*this*</ReportLink>.', "See Mail or *this*."],
  ['import A from "./a.astro";\n\nOne{" "}two{/* note */}.', "One two."],
  ["<Beside>\n    One\n    two.\n\n    - a\n      - b\n</Beside>", "One\ntwo.\n\n- a\n  - b"],
  [
    "<details>\n    <summary>A</summary>\n\n    B<br/><b/>\n</details>",
    "<details>\n<summary>A</summary>\n\nB<br/><b></b>\n</details>",
  ],
  ["| a | $x^2$ |\r\n|---|---|\r\n| `<Value />` | \\{b |", "| a | $x^2$ |\n|---|---|\n| `<Value />` | \\{b |"],
  ["```py\nif a:\n    b = {}", "```py\nif a:\n    b = {}\n```"],
])("%j becomes Markdown with nothing lost", (body, text) => {
  expect(proseOf(body)).toEqual({ sections: [{ title: "", text }], warnings: [] });
});

test.each([
  ['<Chart report="mail" id="roc" />', LEFT_OUT],
  ["It has {2 * 3} layers.", `It has ${LEFT_OUT} layers.`],
  ['<Value report="mail" metric={id} />', LEFT_OUT],
  ["<Note>\n  Take care.\n</Note>", "Take care."],
  ['A <span style={{ color: "red" }}>red</span> word.', "A red word."],
  ["See [recall](/metrics/classification/recall/).", "See recall."],
  ["![Layers](layers.png)", "![Layers](layers.png)"],
])("%j gets a warning with its line", (body, text) => {
  expect(proseOf(body)).toMatchObject({ sections: [{ text }], warnings: [{ location: { line: 4 } }] });
});

test("the highest headings start sections, and the model's own name is no heading", () => {
  expect(proseOf("# new\n\nLead.\n\n### Use\n\nA.\n\n#### More\n\nB.").sections).toEqual([
    { title: "", text: "Lead." },
    { title: "Use", text: "A.\n\n### More\n\nB." },
  ]);
});

test("a value in a report that lacks the model is not taken from the candidate", () => {
  const other = { id: "other", about: {}, source: {}, text: '<Value report="mail" metric="accuracy" />' };
  expect(() => readmeProse(other, [mail], en)).toThrow('the model "other" has no run in the report "mail"');
});

test("a value that does not exist stops the card", () => {
  expect(() => proseOf('\n<Value report="mail" metric="acuracy" />')).toThrow(/line 5: .*Did you mean "accuracy"/s);
});
