// Every finding of every example leads to a chart, to rows and to a formula that are on its page.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY } from "../support/cli.ts";
import { exampleSite } from "../support/example-site.ts";
import { pageAt } from "../support/site.ts";

const site = await exampleSite();
/** A confusion matrix of counts has no rows, and no single vote is a mistake. */
const WITHOUT_MISTAKES = ["accuracy-paradox", "chat-votes"];

test.each(readdirSync(join(REPOSITORY, "reports")))("the findings of %s lead to their evidence", (id) => {
  const page = pageAt(site, `reports/${id}/index.html`);
  const [{ findings }] = JSON.parse(readFileSync(join(site, "reports", id, "metrics.json"), "utf8")).reports;
  const targetOf = (link) => page.getElementById(decodeURIComponent(link.getAttribute("href")?.slice(1) ?? ""));
  const listed = [...page.querySelectorAll(".findings a")];
  expect(listed.map((link) => targetOf(link)?.id)).toEqual(findings.map(({ section }) => section));

  for (const { code, section: sectionId, examples, dataset } of findings) {
    const section = page.getElementById(sectionId).closest(".part");
    const links = [...section.querySelectorAll(".evidence a")];
    const places = [section, ...links.map((link) => targetOf(link)?.closest("figure, .part, .formula"))];
    const has = (selector) => places.some((place) => place?.querySelector(selector));
    const rows = examples ? `[data-figure="${examples}"] td` : ".examples td";
    const linksToRows = links.some((link) => targetOf(link)?.closest(".part").querySelector(rows));
    const linksToDataset = links.some((link) => link.getAttribute("href").includes(`/${dataset}/`));
    expect({
      code,
      chart: Boolean(section.querySelector(".chart svg")),
      formula: has("math"),
      rows: linksToRows || linksToDataset,
    }).toEqual({
      code,
      chart: true,
      formula: true,
      rows: !WITHOUT_MISTAKES.includes(id),
    });
  }
});
