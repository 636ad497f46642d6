import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../src/site/pdf/find-browser.ts";
import { outputKind } from "../../src/site/publish/output-kind.ts";
import { CLI, evalbook, run } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const FILES = { "run.csv": "y_true,y_pred\n1,1\n0,1\n0,0\n" };

test.each([
  ["report.PDF", "pdf"],
  ["out/report.htm", "html"],
  ...["site", "site.v2", "example.com", "v1.2", ".site", "report.docx/", "a.pdf/site", "x.constructor"].map((out) => [
    out,
    "site",
  ]),
])("--out %s is of the kind %s", (out, kind) => {
  expect(outputKind(out)).toBe(kind);
});

test.each(["docx", "pptx", "md", "json", "png", "zip"])(
  "--out report.%s is refused, and nothing is written",
  async (ending) => {
    const folder = folderWith(FILES);
    const { code, stderr } = await evalbook(folder, "build", "run.csv", "--out", `report.${ending}`);
    expect([code, readdirSync(folder)]).toEqual([2, ["run.csv"]]);
    expect(stderr).toContain(`evalbook writes no .${ending} file`);
  },
);

test("a browser is found on the PATH and where Windows installs one", () => {
  const folder = folderWith({ "bin/google-chrome": "", "Microsoft/Edge/Application/msedge.exe": "" });
  expect(findBrowser({ PATH: join(folder, "bin") })).toBe(join(folder, "bin/google-chrome"));
  if (process.platform !== "darwin") expect(findBrowser({ "PROGRAMFILES(X86)": folder })).toMatch(/msedge\.exe$/);
});

test("without a browser, a PDF is refused with what to install", async () => {
  const folder = folderWith(FILES);
  const build = [process.execPath, CLI, "build", "run.csv", "--out", "report.pdf"];
  const { code, stderr } = await run(folder, "env", `CHROME_PATH=${join(folder, "absent")}`, ...build);
  expect([code, readdirSync(folder)]).toEqual([2, ["run.csv"]]);
  expect(stderr).toContain("Install Chrome, Chromium or Edge");
});
