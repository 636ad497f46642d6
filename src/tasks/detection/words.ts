import { detection } from "../../locales/en/detection.ts";
import type { Scene } from "./scene.ts";

export const words = detection.box;

export function wordsFor({ overlap }: Scene): typeof words {
  return detection[overlap];
}
