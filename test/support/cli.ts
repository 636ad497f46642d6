import { execFile, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { NODE_FLAGS } from "./node-flags.mjs";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = `${REPOSITORY}dist/cli/main.js`;

/** Without Vitest's own settings, which would change how the Vite inside Astro behaves. */
export const PLAIN_ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV|BASE_URL|MODE|DEV|PROD|SSR)/.test(name)),
  ),
  // Keeps the tests' builds out of the developer's own cache.
  EVALBOOK_CACHE: `${REPOSITORY}node_modules/.cache/evalbook-tests`,
};

/** A command runs in a folder, or in `{ cwd, env }`. */
const optionsOf = (place) => (typeof place === "string" ? { cwd: place, env: PLAIN_ENVIRONMENT } : place);

export function run(place, command, ...args) {
  return new Promise((resolve) => {
    execFile(command, args, { ...optionsOf(place), maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs the compiled command in a new process: for its threads, its exit, or what it leaves behind. */
export function evalbookAfresh(place, ...args) {
  return run(place, process.execPath, CLI, ...args);
}

const idleRunners = [];

/** Runs the compiled command in a process that earlier runs have warmed up. */
export function evalbook(place, ...args) {
  return runWarm(place, CLI, ...args);
}

/** The same, for the command of a copy of evalbook. */
export async function runWarm(place, command, ...args) {
  const runner = idleRunners.pop() ?? startRunner();
  runner.channel.ref();
  const result = await new Promise((resolve, reject) => {
    runner.removeAllListeners("exit");
    runner.once("exit", (code, signal) => reject(new Error(`evalbook ${args.join(" ")} died with ${code ?? signal}.`)));
    runner.once("message", resolve).send({ ...optionsOf(place), argv: [command, ...args] });
  });
  runner.channel.unref();
  idleRunners.push(runner);
  return result;
}

function startRunner() {
  const runner = fork(`${REPOSITORY}test/support/command-runner.mjs`, {
    env: PLAIN_ENVIRONMENT,
    execArgv: NODE_FLAGS,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  runner.unref();
  return runner;
}
