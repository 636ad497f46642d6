import { engine, figures, findings, warnings } from "./engine.ts";
import { regression } from "./regression.ts";

export const en = { engine, figures, findings, warnings, regression };
