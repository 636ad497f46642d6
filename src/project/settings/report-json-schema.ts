import { z } from "zod/v4";
import { schemas } from "./report-schema.ts";

interface Node {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Node>;
  additionalProperties?: Node;
  items?: Node;
  anyOf?: Node[];
}

/** What editors need to complete report.yaml. report.schema.json holds a copy, which a test keeps equal to it. */
export function reportJsonSchema(): object {
  const schema = z.toJSONSchema(schemas().report, {
    io: "input",
    target: "draft-7",
    override: ({ jsonSchema }) => shorten(jsonSchema as Node),
  }) as Required<Node>;
  // zod cannot see the short forms: one item for a list, and a path for a run.
  for (const [key, { description, ...list }] of Object.entries(schema.properties))
    if (list.type === "array") schema.properties[key] = { description, anyOf: [list, list.items as Node] };
  const { runs } = schema.properties;
  runs.additionalProperties = { anyOf: [{ type: "string" }, runs.additionalProperties as Node] };
  return { title: "An evalbook report", ...schema, anyOf: [{ required: ["runs"] }, { required: ["suite"] }] };
}

/** A choice between plain types, as one list of them. */
function shorten(node: Node): void {
  if (!node.anyOf?.every((choice) => Object.keys(choice).join() === "type")) return;
  node.type = node.anyOf.flatMap(({ type }) => type ?? []);
  delete node.anyOf;
}
