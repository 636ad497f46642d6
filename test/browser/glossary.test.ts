import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { GOVERNED_PROJECT } from "../support/governed-wiki.ts";
import { visit } from "./support/visit.ts";

let site = "";
beforeAll(async () => {
  const project = folderWith(GOVERNED_PROJECT);
  expect(await evalbook(project, "build")).toMatchObject({ code: 0 });
  site = join(project, "site");
});

async function glossary(parameters = "") {
  const page = await visit(`glossary/${parameters}`, { site, viewport: { width: 360, height: 740 } });
  await page.locator(".report-filter").waitFor();
  return page;
}
const namesOn = (page) => page.locator(".glossary .metric-link").filter({ visible: true }).allTextContents();

test("the glossary is filtered by owner and by words, and a link shares the filter", async () => {
  const page = await glossary();
  await page.locator("[name=owner]").selectOption("Risk team");
  expect(await namesOn(page)).toEqual(["Accuracy", "Money lost"]);
  await page.locator(".report-filter input").fill("mone");
  const shared = await glossary(await page.evaluate(() => location.search));
  expect(await namesOn(shared)).toEqual(["Money lost"]);
  expect(await shared.locator("main h2").filter({ visible: true }).count()).toBe(1);
});
