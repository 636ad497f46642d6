// Runs the bundled command once for each message, so that Node loads and optimises its code once for many tests.
import { EventEmitter } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { pathToFileURL } from "node:url";

// A build's further threads would start cold every time, and the other cores are busy with other tests.
os.availableParallelism = () => 1;
syncBuiltinESMExports();
// Every run adds its listeners to the process.
EventEmitter.defaultMaxListeners = 0;

let runs = 0;

process.on("message", async ({ cwd, env, argv }) => {
  const printed = { stdout: "", stderr: "" };
  for (const name of Object.keys(printed))
    process[name].write = (text) => {
      printed[name] += text;
      return true;
    };
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = [process.execPath, ...argv];
  process.exitCode = 0;
  // Under a new address the entry runs again, while all that it imports stays loaded.
  await import(`${pathToFileURL(argv[0])}?run=${runs++}`);
  // Temporary folders are removed at exit.
  process.emit("exit", process.exitCode);
  process.send({ code: process.exitCode, ...printed });
});
process.on("disconnect", () => process.exit());
