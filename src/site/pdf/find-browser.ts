import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { InputError } from "../../core/errors.ts";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => `${name}.app/Contents/MacOS/${name}`);
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

export const INSTALL_A_BROWSER =
  "Install Chrome, Chromium or Edge, as with `apt install chromium`, or set CHROME_PATH to the program. `--out NAME.html` needs no browser.";

/** The program of an installed Chrome, Chromium or Edge. */
export function findBrowser(env = process.env): string {
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  const candidates = env.CHROME_PATH
    ? [env.CHROME_PATH]
    : [
        ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
        ...within(["/Applications", join(homedir(), "Applications")], MAC_APPS),
        ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_APPS),
      ];
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new InputError(
    env.CHROME_PATH
      ? `CHROME_PATH is ${env.CHROME_PATH}, and there is no such file.`
      : "a PDF is printed by a browser, and none was found.",
    INSTALL_A_BROWSER,
  );
}
