import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { extractText, getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { CLI, REPOSITORY, run } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { chromiumPath, skipInFirefox } from "./support/browser.ts";

/** Builds report.pdf in a folder, and gives each page's text in lower case and without its spaces. */
async function printed(folder, path) {
  skipInFirefox("PDF");
  const build = [process.execPath, CLI, "build", path, "--out", "report.pdf"];
  const { code, stderr } = await run(folder, "env", `CHROME_PATH=${chromiumPath()}`, ...build);
  expect(code, stderr).toBe(0);
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(join(folder, "report.pdf"))));
  const { text } = await extractText(pdf);
  return { stderr, contents: text[1].split("\n"), pages: text.map(squeezed) };
}

const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "").toLowerCase();

test("a PDF has a title page, true contents, page numbers, and each formula on the page of its chart", async () => {
  const folder = folderWith({ "report.pdf": "an older one" });
  const { contents, pages } = await printed(folder, join(REPOSITORY, "reports/breast-cancer"));
  expect(readdirSync(folder)).toEqual(["report.pdf"]);
  expect(pages[0]).toMatch(/^breasttumours.*malignant/);
  expect(pages[0]).not.toContain(`1/${pages.length}`);
  for (let page = 2; page <= pages.length; page++) expect(pages[page - 1]).toContain(`${page}/${pages.length}`);

  const entries = contents.flatMap((line) =>
    [/^([^/]+) (\d+)$/.exec(line)?.slice(1) ?? []].filter(({ length }) => length),
  );
  expect(entries.length).toBeGreaterThan(20);
  for (const [title, page] of entries.slice(1)) expect(pages[page - 1], title).toContain(squeezed(title));

  for (const [formula, chart] of [
    ["Balanced accuracy The accuracy that", "Rows are actual classes"],
    ["Brier score The mean squared", "Calibration in bins of equal count"],
    ["Micro F1 F1 from the pooled", "F1 by class"],
    ["Gini ROC AUC on a scale", "KS chart"],
  ])
    expect(pages.find((page) => page.includes(squeezed(formula)))).toContain(squeezed(chart));
}, 120_000);

test("nothing is fetched for it, no script runs, and a title or a heading may hold anything", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${server.address().port}/logo.png`;
  const folder = folderWith({
    "one/run.csv": "y_true,y_pred\n1,1\n0,1\n0,0\n",
    "one/report.yaml": `title: '100% "sure" \\ <b>'\nruns: {model: run.csv}`,
    "one/index.mdx": `## Größe à 5%\n\n![Logo](${address})\n\n<script>{"document.body.prepend('SCRIPTED')"}</script>\n`,
  });
  const { stderr, contents, pages } = await printed(folder, "one").finally(() => server.close());
  expect(requests).toBe(0);
  expect(stderr).toContain(`the PDF lacks "${address}"`);
  expect(pages.join()).not.toContain("scripted");
  expect(pages[2]).toContain('100%"sure"\\<b>');
  const [, page] = /(\d+)$/.exec(contents.find((line) => line.startsWith("Größe")).replace("5%", ""));
  expect(pages[page - 1]).toContain("größeà5%");
}, 120_000);
