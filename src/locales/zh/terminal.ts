// Translates 950f783c
import { messages } from "./grammar.ts";

export const terminal = messages({
  noResult: "无结果：{warning}",
  noGates: "无门禁",
  failed: "未通过",
  finding: "发现{number}：{text}",
  findingFor: "发现{number}（关于{run:quote}）：{text}",
  nextStep: "下一步：{text}",
  undefined: "{run}的{metric}无定义：{reason}。",
  someRuns: "共{total}次运行，这些表格显示其中{shown}次。用 --json 可查看全部。",
  worseSlice: "▼ 显著差于该运行的整体",
  moreClasses: "还有{count:count}个类别，用 --json 可列出",
  headings: {
    metric: "指标",
    otherMetrics: "其他指标",
    against: "对比{baseline}",
    difference: "差值",
    p: "p（Holm）",
    class: "类别",
    support: "支持数",
  },
  advice: "提示：{text}",
  warning: "警告：{text}",
  published: "随样例一同公开：{columns}（你设置了 `show`）",
});

export const markdown = messages({
  against: "{run}与{baseline}对比",
  gates: { result: "结果", gate: "门禁", found: "实测情况" },
  sizes: "基于{sizes}。",
  leaderboard: "排行榜",
  someRuns: "{total}次运行中的{shown}次",
  findings: "发现",
  findingsFor: "关于{run}的发现",
  nextStep: "**下一步**：{text}",
  moreWarnings: "还有{count}条，见报告。",
  cut: "受评论长度所限，省略了部分结果。`evalbook check` 会输出全部结果。",
  cutWithReports: "受评论长度所限，省略了部分结果，其中{count}份报告被整份省略。`evalbook check` 会输出全部结果。",
});
