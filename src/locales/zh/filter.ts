// Translates e5eb6143
import { messages } from "./grammar.ts";

export const filter = messages({
  found: "共{count:count}份报告，{found:count}份符合条件。",
  nothing: "没有符合条件的报告。",
  foundMetrics: "共{count:count}个指标，{found:count}个符合条件。",
  showAll: "显示全部{count:count}项",
});
