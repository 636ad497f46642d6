import fc from "fast-check";
import { taskCalled } from "../../src/tasks/registry.ts";
import { tableOf } from "../support/tables.ts";
import { testInvariants } from "./suite.ts";

const tag = fc.constantFrom("O", "O", "B-PER", "I-PER", "B-LOC", "I-LOC", "B-ORG");
const token = fc.tuple(tag, fc.option(tag, { freq: 2 }));
const sentence = fc.array(token, { minLength: 1, maxLength: 8 }).map((tokens) => ({
  tokens: JSON.stringify(tokens.map((_, at) => `w${at}`)),
  labels: JSON.stringify(tokens.map(([truth]) => truth)),
  predictions: JSON.stringify(tokens.map(([truth, other]) => other ?? truth)),
}));

testInvariants({
  units: fc.array(sentence, { minLength: 2, maxLength: 8 }),
  studyOf: (list) =>
    taskCalled("entities").readTables([{ id: "run", table: tableOf(list) }], {
      show: ["tokens"],
      keep: [{ name: "tokens", setting: "show" }],
    }),
});
