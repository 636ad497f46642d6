import type { Metric } from "../../formula/metric.ts";
import type { Fact } from "../../results/report.ts";

/** All text in a block is plain text, but for `markdown`, which only a README has. */
export type Block =
  | { kind: "facts"; facts: Fact[] }
  | { kind: "paragraph"; text: string }
  /** A numbered list has a `start`. */
  | { kind: "list"; items: string[]; start?: number }
  | { kind: "markdown"; text: string }
  /** What the author has not written, and the key that would hold it. Without `file`, it is one of report.yaml. */
  | { kind: "missing"; key: string; file?: string }
  /** `metrics` are those of the rows after the header, where each row is one. */
  | { kind: "table"; rows: string[][]; metrics?: Metric[]; textColumns?: number };

export interface CardSection {
  id: string;
  title: string;
  blocks: Block[];
}
