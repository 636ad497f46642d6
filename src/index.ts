// The library. Everything exported here is a promise, so it stays small.
export type { TableData } from "./engine/definition.ts";
export { type Evaluation, evaluate, type LibraryReport as Report } from "./library/evaluate.ts";
export type { Comparison, GateResult, Measurement, Run } from "./results/report.ts";
export type { CocoDetection, CocoTruth } from "./tasks/detection/read/arrays.ts";
export * from "./tasks/kit.ts";
export type { MaskData } from "./tasks/segmentation/read/arrays.ts";
