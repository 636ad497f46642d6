// Translates dcfcb127
import { messages } from "./grammar.ts";

export const search = messages({
  searching: "正在搜索…",
  found: "找到{count:count}个页面。",
  best: "最相关的{count:count}个页面。",
  nothing: "没有找到结果。",
  onlyNames: "这里只能搜索标题和名称。",
});
