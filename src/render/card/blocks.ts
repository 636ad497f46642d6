import type { Metric } from "../../formula/metric.ts";
import type { Fact } from "../../results/report.ts";

/** All text in a block is plain text. */
export type Block =
  | { kind: "facts"; facts: Fact[] }
  | { kind: "paragraph"; text: string }
  /** A numbered list has a `start`. */
  | { kind: "list"; items: string[]; start?: number }
  /** What the author has not written, and the key of report.yaml that would hold it. */
  | { kind: "missing"; key: string }
  /** `metrics` are those of the rows after the header, where each row is one. */
  | { kind: "table"; rows: string[][]; metrics?: Metric[] };

export interface CardSection {
  id: string;
  title: string;
  blocks: Block[];
}
