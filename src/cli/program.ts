import { Command, Option } from "commander";
import { packageManifest } from "../io/package-folder.ts";
import {
  append,
  parseDay,
  parseLabel,
  parsePort,
  withFileFlags,
  withInput,
  withSettingFlags,
} from "./input-options.ts";

const NO_CACHE = ["--no-cache", "neither read nor keep the results of earlier builds"] as const;

/** Each command's code is loaded when it runs, so that `metrics` never pays for Astro or Vega. */
export function program(): Command {
  const evalbook = new Command("evalbook")
    .description("Turns evaluation results into a site where each formula stands, filled in, beside its chart.")
    .version(packageManifest().version)
    .exitOverride();

  withFileFlags(evalbook.command("init"))
    .description("start a project, leaving any file that is already there")
    .argument("[dir]", "the project's folder", ".")
    .option("--from <file>", "a results file to make the first report from")
    .action(async (dir, options) => (await import("./init.ts")).init(dir, options));

  withInput(evalbook.command("build"))
    .description("write the static site, or one report as one file")
    .option("--out <path>", "the site's folder, or NAME.html or NAME.pdf for one report as one file", "site")
    .option(...NO_CACHE)
    .action(async (path, options) => (await import("./build.ts")).build(path, options));

  withInput(evalbook.command("dev"))
    .description("serve the site on this machine, and refresh it when a file changes")
    .option("--port <number>", "the first port to try", parsePort, 4321)
    .option(...NO_CACHE)
    .action(async (path, options) => (await import("./dev.ts")).dev(path, options));

  evalbook
    .command("eject")
    .description("write a report's page to page.mdx, to be reordered, cut and extended")
    .argument("[path]", "a report folder or its report.yaml", ".")
    .action(async (path) => (await import("./eject.ts")).eject(path));

  withInput(evalbook.command("metrics"))
    .description("print the numbers")
    .option("--json", "as the JSON document that the site is made from")
    .addOption(new Option("--markdown", "as a summary for a pull request").conflicts("json"))
    .option("--no-intervals", "leave out intervals and tests")
    .action(async (path, options) => (await import("./metrics.ts")).metrics(path, options));

  withInput(evalbook.command("check"))
    .description("hold each report to its gates, and exit 1 if one fails")
    .option("--markdown", "as a summary for a pull request")
    .action(async (path, options) => (await import("./check.ts")).check(path, options));

  withSettingFlags(evalbook.command("record"))
    .description("store the candidate's results in the report's history/ folder, to be committed")
    .argument("[path]", "a report folder or its report.yaml, or a project folder", ".")
    .requiredOption("--as <label>", "the entry's name, such as a version", parseLabel)
    .option("--date <day>", "its day, as YYYY-MM-DD, if not today", parseDay)
    .option("--force", "replace the entry that has this label, and keep its day")
    .action(async (path, options) => (await import("./record.ts")).record(path, options));
  withInput(evalbook.command("card"))
    .description("print a model card for the Hugging Face Hub")
    .option("--run <id>", "the run that the card is about, if not the last")
    .addOption(new Option("--model <id>", "one card over all the reports of this model in models/").conflicts("run"))
    .option("--into <file>", "update evalbook's parts of this README instead")
    .option("--replace <id>", "with --into, take over the card that has this id; can be repeated", append)
    .option("--eval-results <dir>", "also write the Hub's files of results into this folder, such as .eval_results")
    .action(async (path, options) => (await import("./card.ts")).card(path, options));

  withSettingFlags(evalbook.command("sql"))
    .argument("[path]", "a report, or a file with a few rows of the table", ".")
    .description("print the query that reduces a huge table to counts")
    .requiredOption("--table <name>", "the table or view, as in schema.table")
    .option("--dialect <name>", "duckdb, postgres, snowflake, trino, spark or bigquery", "duckdb")
    .option("--precision <digits>", "how many significant digits a score keeps", "4")
    .option("--run <id>", "the run, where runs need different queries")
    .action(async (path, options) => (await import("./sql.ts")).sql(path, options));

  // For the Python package.
  evalbook.command("snapshot", { hidden: true }).action(async () => (await import("./snapshot.ts")).snapshot());
  evalbook
    .command("snapshot-page", { hidden: true })
    .action(async () => (await import("./snapshot.ts")).snapshotPage());

  return evalbook;
}
