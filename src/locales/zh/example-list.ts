// Translates 171cdc60
import { messages } from "./grammar.ts";

export const exampleList = messages({
  search: "查找",
  any: "不限",
  found: "共{count:count}个，显示{found:count}个。",
  foundInFirst: "显示前{count:count}个中的{found:count}个。总共有{total:count}个。",
  failed: "样例加载失败，请重试。",
});
