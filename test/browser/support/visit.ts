import { pathToFileURL } from "node:url";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { launchBrowser, skipInFirefox } from "./browser.ts";
import { POLICY, serve } from "./serve.ts";

/** The folder of this repository's built site. */
export const SITE = inject("site");

const browser = await launchBrowser();
afterAll(() => browser.close());

/**
 * Opens a page such as "reports/iris/" for the present test, which then fails on any console error, failed request or
 * request that leaves the site. `servedAt` is the address of a running server, and `unfolded` opens the closed
 * sections. Other options go to Playwright's `newContext`.
 */
export async function visit(
  path,
  { site = SITE, servedAt, fromDisk = false, policy = POLICY, expectedFault, unfolded = false, ...options } = {},
) {
  for (const option of ["colorScheme", "hasTouch"]) if (options[option]) skipInFirefox(option);
  if (options.javaScriptEnabled === false) skipInFirefox("javaScriptEnabled");
  const server = fromDisk || servedAt ? undefined : await serve(site, policy);
  const root = servedAt ?? server?.root ?? `${pathToFileURL(site)}/`;
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    server?.close();
    expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
  });
  await context.route(
    ({ href }) => !href.startsWith(root),
    (route) => {
      faults.push(`left the site: ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(`${message.text()} (${message.location().url})`);
  });
  await page.goto(root + path.replace(/(?<=^|\/)(?=$|[?#])/, "index.html"));
  if (unfolded)
    await page.locator("details.part, details.fold").evaluateAll((all) => {
      for (const details of all) details.open = true;
    });
  return page;
}

/** Call it before leaving a page. Firefox reports a script as failed if leaving cancels its download. */
export async function scriptsLoaded(page) {
  // What has come into view asks for its script after the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForFunction(
    () => Object.keys(evalbookBundles).length >= document.querySelectorAll("script[src]").length,
  );
}
