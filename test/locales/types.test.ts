// The type check holds every language to the English messages.

import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const GREETING = '"Hello, {name}. You have {rows:count} rows."';
const CASES = {
  whole: `{ title: "标题", greeting: "{name}，你有{rows:count}行。" }`,
  missing: `{ greeting: ${GREETING} }`,
  surplus: `{ title: "标题", greeting: ${GREETING}, farewell: "再见" }`,
  "lacks a parameter": `{ title: "标题", greeting: "{name}，你好。" }`,
  "has another parameter": `{ title: "标题", greeting: "{name}，{rows:count}，{more}" }`,
  "renames a parameter": `{ title: "标题", greeting: "{who}，{rows:count}" }`,
  "gives a parameter to a plain message": `{ title: "{name}", greeting: ${GREETING} }`,
};

test("only a translation with all the messages and their parameters passes", () => {
  const source = ts.sys.readFile(join(REPOSITORY, "src/locales/locale.ts"));
  const messages = `import { messagesIn } from ${JSON.stringify(join(REPOSITORY, "src/core/messages.ts"))};`;
  const localeOf = (texts) => `{ card: messagesIn(undefined as never, ${texts}) }`;
  const folder = folderWith({
    "locale.ts": source,
    "en/index.ts": `${messages} export const en = ${localeOf(`{ title: "Title", greeting: ${GREETING} }`)};`,
    ...Object.fromEntries(
      Object.entries(CASES).map(([name, texts]) => [
        `${name}.ts`,
        `${messages} import { translation } from "./locale.ts"; translation(${localeOf(texts)});`,
      ]),
    ),
  });
  const names = Object.keys(CASES);
  const program = ts.createProgram(
    names.map((name) => join(folder, `${name}.ts`)),
    { strict: true, noEmit: true, allowImportingTsExtensions: true, lib: ["lib.es2023.d.ts"], types: [] },
  );
  const passes = (name) => !program.getSemanticDiagnostics(program.getSourceFile(join(folder, `${name}.ts`))).length;
  expect(names.filter(passes)).toEqual(["whole"]);
});
