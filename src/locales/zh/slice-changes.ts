// Translates 14717351
import { messages } from "./grammar.ts";

export const sliceChanges = messages({
  title: "各切片的变化",
  verdict: "当{conditions:allOf}时，{run:quote}在{metric}上显著差于{baseline:quote}。",
  verdictOfSeveral:
    "{run:quote}在{count:count}个切片中显著差于{baseline:quote}，最严重的是{conditions:allOf}时的{metric}。",
  loss: "当{conditions:allOf}时（{size}），{metric}从{baseline:quote}的{before}变为{run:quote}的{after}（{p}）。",
  moreLosses: "另有{count:count}个切片也显著更差。",
  noLoss: "{run:quote}在任何切片中都没有显著差于{baseline:quote}。但这不能排除它在某个小切片中变差。",
  method: "检验涵盖{count:count}个切片中的{metrics:list}，每个切片的{units}数不少于{fewest}，并已按检验次数校正。",
  chooseWithLoss: "只有能接受{run:quote}在{conditions:allOf}时显著更差，才选择它。",
  chooseWithLosses: "只有能接受{run:quote}在{count:count}个切片中显著更差，才选择它。",
  chart: {
    title: "按{column}划分的{metric}变化",
    axis: "从{baseline:quote}到{run:quote}的变化",
    description:
      "每个点是一个切片，括号内是它的大小，线段是该切片单独的 95% 置信区间。校正之后，橙色的切片显著更差，蓝色的显著更好。",
    cut: "共{total:count}个切片，这里是变化最不利的{shown}个。",
  },
  working: {
    name: "{conditions:allOf}时{metric}的变化",
    meaning: "两个值都只在这个切片上计算。",
    value: "{run:quote}的{metric}",
  },
  gate: {
    units: "其中的{units}数不足{fewest}，太少，无法判断。",
    "weighed units": "其中权重大于 0 的{units}数不足{fewest}，太少，无法判断。",
    folds: "在该切片中，各折的均值与合并全部{units}算出的值变化方向相反。",
    "one run": "两次运行中只有一次在该切片中有参与计分的{units}。",
  },
});
