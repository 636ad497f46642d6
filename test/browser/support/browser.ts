import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { TestRunner } from "vitest";
import { folderWith } from "../../support/files.ts";

export const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";
/** Playwright reports no download in Firefox, so the tests look here. */
export const FIREFOX_DOWNLOADS = folderWith({});

/** Skips the rest of the present test. */
export function skipInFirefox(lacking) {
  TestRunner.getCurrentTest().context.skip(IS_FIREFOX, `Playwright has no ${lacking} for Firefox`);
}

/** The system's own browser. Playwright 1.65 and later send a command that Firefox ESR 153 lacks, so it stays at 1.64. */
export function launchBrowser() {
  return IS_FIREFOX
    ? firefox.launch({
        channel: "moz-firefox",
        downloadsPath: FIREFOX_DOWNLOADS,
        executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
      })
    : chromium.launch({ executablePath: chromiumPath() });
}

export function chromiumPath() {
  return find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
}

function find(variable, names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`There is no ${names[0]} on the PATH. Install it, or give its path in ${variable}.`);
  return path;
}
