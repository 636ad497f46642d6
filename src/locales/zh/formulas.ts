// Translates 2037bb90
import { messages } from "./grammar.ts";

export const formulas = messages({
  undefined: "无定义，因为{reason}。",
  rival: "{description}，在这里其值为{value}。",
});
