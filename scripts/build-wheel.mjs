// Builds python/dist/evalbook-VERSION-py3-none-any.whl: the Python package, with the bundled command in evalbook/_node/.
// It needs `npm run prepare` first. Arguments go to `pip wheel`.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { noticesOf } from "./licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = join(root, "python/dist");
const read = (path) => readFileSync(join(root, path), "utf8");

/** What the command reads of its package. The examples tell it which names a team's formula may use. */
const COMMAND = ["dist/cli", "dist/bundles", "content", "reports", "starter", "report.schema.json"];
/** Only a site shows the examples' photographs, and NOTICE has the licences. */
const LEFT_OUT = ["pictures", "licences.json", "__pycache__"];

function copy(paths, folder) {
  const filter = (source) => !LEFT_OUT.includes(basename(source));
  for (const path of paths) cpSync(join(root, path), join(folder, path), { recursive: true, filter });
}

if (!readdirSync(join(root, "dist/cli")).some((name) => /^wiki.*\.json$/.test(name)))
  throw new Error("The wiki is not prebuilt. Run `npm run wheel`.");

const staged = mkdtempSync(join(tmpdir(), "evalbook-wheel-"));
process.once("exit", () => rmSync(staged, { recursive: true }));
const project = join(staged, "python");
const command = join(project, "src/evalbook/_node");

copy(["package.json", "python/pyproject.toml", "python/README.md", "python/src"], staged);
copy(["LICENSE"], project);
copy(COMMAND, command);
const { version, type } = JSON.parse(read("package.json"));
writeFileSync(join(command, "package.json"), JSON.stringify({ version, type, isWheel: true }));
writeFileSync(
  join(project, "NOTICE"),
  `${read("dist/bundles/licences.txt")}\n\n${noticesOf(JSON.parse(read("dist/cli/licences.json")))}`,
);

rmSync(out, { recursive: true, force: true });
const python = process.platform === "win32" ? "python" : "python3";
const pip = ["-m", "pip", "wheel", "--quiet", "--wheel-dir", out, ...process.argv.slice(2), project];
if (spawnSync(python, pip, { stdio: "inherit" }).status === 0) console.log(join(out, readdirSync(out)[0]));
else {
  console.error(`The wheel was not built. It needs ${python} with pip.`);
  process.exitCode = 1;
}
