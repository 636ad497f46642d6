import { expect, inject } from "vitest";
import { run } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

export const tarball = inject("tarball");

export async function succeed(...command) {
  const { code, stdout, stderr } = await run(...command);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

export async function projectWith(files, ...packages) {
  const folder = folderWith({ "package.json": '{"private": true, "type": "module"}', ...files });
  await succeed(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
  return folder;
}
