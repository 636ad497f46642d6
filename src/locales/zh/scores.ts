// Translates ccada67a
import { messages } from "./grammar.ts";

export const scores = messages({
  metric: "指标",
  value: "数值",
  undefined: "无定义",
  noInterval: "无置信区间",
  inBrackets: "括号内为 95% 置信区间。",
  lowerIsBetter: "{metric}，越低越好",
  metricOfRun: "{run}的{metric}",
  range: {
    any: "任意实数",
    atMost: "不大于{highest}",
    atLeast: "不小于{lowest}",
    between: "{lowest}～{highest}",
  },
  direction: {
    higher: "越高越好",
    lower: "越低越好",
    neither: "高低无优劣之分",
    unknown: "不知道哪个方向更好",
  },
  outcomes: { passed: "通过", failed: "未通过", waived: "已豁免" },
  leaderboard: { rank: "排名", run: "运行", standing: "与最佳相比" },
  slices: {
    slice: "切片",
    worst: "共{total}个切片，这里是最差的{shown}个。",
    weakSpot: "薄弱点",
    inGroup: "组内",
    overall: "整体",
  },
  fairness: {
    largest: "{column}（{total}个中最大的{shown}个）",
    gap: "按{column}划分的差距",
    isSignificant: "超出偶然波动",
    yes: "是",
    no: "否",
  },
  provenance: {
    title: "来源",
    text: "所有数字均由 evalbook {version}根据这些文件和设置算出。",
    ofFile: "{bytes:count}字节",
    ofFolder: "{files:count}个文件，共{bytes:count}字节",
    file: "文件",
    size: "大小",
  },
});
