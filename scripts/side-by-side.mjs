// Runs each argument as a command, all at once, and fails if any does.
import { spawn } from "node:child_process";

for (const command of process.argv.slice(2))
  spawn(command, { shell: true, stdio: "inherit" }).once("exit", (code) => {
    if (code !== 0) process.exitCode = 1;
  });
