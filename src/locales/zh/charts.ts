// Translates 45efa0c1
import { messages } from "./grammar.ts";

export const charts = messages({
  undefined: "无定义",
  whiskers: "线段为 95% 置信区间。",
  wordForInterval: "置信区间",
  dates: { years: "%Y", months: "%Y年%-m月", days: "%-m月%-d日", hours: "%-m月%-d日%H:%M" },
  chosen: "当前选择",
  correct: "{label}，预测正确",
  confused: "{actual}，被预测为{predicted}",
  count: "数量",
  shareOfRow: "占本行的比例",
  chooseCell: "点选单元格可查看其样例。",
  save: "另存为{format}：{title}",
});
