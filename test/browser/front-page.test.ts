import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { writeOrganisation } from "../../bench/workloads/organisation.mjs";
import { evalbook } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { IS_FIREFOX } from "./support/browser.ts";
import { overflowOf, violationsOn } from "./support/faults.ts";
import { visit } from "./support/visit.ts";

const PHONE = { width: 360, height: 740 };

let site = "";
beforeAll(async () => {
  const project = folderWith({});
  await writeOrganisation(project, { reports: 51, models: 8, datasets: 2 });
  expect(await evalbook(project, "build")).toMatchObject({ code: 0 });
  site = join(project, "site");
});

async function front(parameters = "", options = {}) {
  const page = await visit(parameters, { site, ...options });
  await page.locator(".report-filter").waitFor();
  return page;
}
const titlesOn = (page) => page.locator(".report-cards div > a").filter({ visible: true }).allTextContents();
const numbersOn = async (page) => (await titlesOn(page)).map((title) => Number(/\d+$/.exec(title)));
const statusOn = (page) => page.locator(".report-filter [role=status]").textContent();

test.each([
  ["a server", false],
  ["a disk", true],
])("a filter is kept in the address, and a link shares it, from %s", async (_, fromDisk) => {
  const page = await front("", { fromDisk });
  expect(await titlesOn(page)).toEqual([]);
  await page.locator("[name=owner]").selectOption("Risk team");
  await page.locator("[name=sort]").selectOption("title");
  expect(await numbersOn(page)).toEqual([15, 35, 25, 45, 5]);
  await page.locator(".report-filter input").fill("upgr");
  await page.keyboard.press("Enter");
  const { search } = new URL(page.url());
  expect(search).toBe("?q=upgr&owner=Risk+team&sort=title");

  const shared = await front(search, { fromDisk });
  expect(await titlesOn(shared)).toEqual(["Upgrades in Europe, version 5"]);
  expect(await statusOn(shared)).toBe("1 of 51 reports.");
  await shared.getByRole("button", { name: "Clear" }).click();
  expect(new URL(shared.url()).search).toBe("");
  await shared.locator("summary", { hasText: "risk" }).click();
  expect(await numbersOn(shared)).toEqual([5, 15, 45, 25, 35]);
});

test("a folder, a model and a status each narrow the list, and an owner that has gone finds nothing", async () => {
  expect(await numbersOn(await front("?folder=risk/asia"))).toEqual([25]);
  expect((await numbersOn(await front("?q=model-3"))).toSorted()).toEqual([11, 3]);
  expect((await numbersOn(await front("?status=gates"))).toSorted()).toEqual([28, 5]);
  const gone = await front("?owner=Nobody&sort=constructor");
  expect([await titlesOn(gone), await statusOn(gone)]).toEqual([[], "No report fits."]);
});

test("what needs attention comes first, with one of each kind, and a button lists it all", async () => {
  const page = await front();
  expect(new Set(await page.locator(".attention .problem b").allTextContents())).toEqual(
    new Set(["Failed a gate", "Not valid", "Got worse"]),
  );
  await page.getByRole("button", { name: "List all 6" }).click();
  expect(await statusOn(page)).toBe("6 of 51 reports.");
  expect(await numbersOn(page)).toEqual(expect.arrayContaining([0, 5, 21, 28, 42]));
});

test("a long list is cut until it is asked for, and undated reports come last", async () => {
  for (const order of ["newest", "oldest"]) {
    const page = await front(`?sort=${order}`);
    expect(await titlesOn(page)).toHaveLength(40);
    await page.getByRole("button", { name: "Show all 51" }).click();
    const dates = await page.locator(".report-cards time").filter({ visible: true }).allTextContents();
    expect(dates).toHaveLength(50);
    expect(order === "newest" ? dates.toReversed() : dates).toEqual(dates.toSorted());
    expect((await titlesOn(page)).at(-1)).toContain("banner test");
  }
});

test("without JavaScript it is a plain list of every report", async () => {
  const page = await visit("?owner=Risk+team", { site, javaScriptEnabled: false, viewport: PHONE });
  expect(await titlesOn(page)).toHaveLength(51);
  expect(await page.locator("main :is(select, input, button)").filter({ visible: true }).count()).toBe(0);
  expect(await page.locator(".attention").textContent()).toContain("Failed a gate");
});

test.each(["", "?sort=attention"])("%j fits a phone, and axe-core finds nothing in light or dark", async (search) => {
  const page = await front(search, { viewport: PHONE });
  if (!search) await page.locator("summary", { hasText: "risk" }).click();
  expect(await overflowOf(page)).toBe(0);
  expect(await violationsOn(page)).toEqual([]);
  if (IS_FIREFOX) return;
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violationsOn(page, { runOnly: ["color-contrast", "link-in-text-block"] })).toEqual([]);
});
