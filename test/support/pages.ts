import { readFileSync } from "node:fs";
import { en } from "../../src/locales/en/index.ts";
import { templateOf } from "../../src/project/templates.ts";
import { blocksIn } from "../../src/site/mdx/prepare-mdx.ts";
import { reportPage } from "../../src/site/page/report-page.ts";

export function builtInTemplate(task) {
  return readFileSync(templateOf(task).path, "utf8");
}

/** A report's page as data, from the text of a template. */
export function pageFrom(text, report, context) {
  const source = { name: "page.mdx", path: "page.mdx", isBuiltIn: false };
  return reportPage(report, { ...source, blocks: blocksIn(text, source) }, en, context);
}

export function builtInPageOf(report, context) {
  return pageFrom(builtInTemplate(report.task), report, context);
}
