export { runPaths as getStaticPaths } from "../page/run-paths.ts";
export { GET } from "./examples-script.ts";
