// Translates bd456246
import { messages } from "./grammar.ts";

export const history = messages({
  history: {
    title: "历史",
    text: "历史中有{count:count}条记录，从{first}到{last}。色带为 95% 置信区间。",
    oneEntry: "历史中只有{first}的一条记录。色带为 95% 置信区间。",
    current: "最后一个点“当前”是{run:quote}，尚未记录。",
    now: "当前",
    testSetChanged: "测试集在{labels:quote}处有变动，因此折线在那里断开。断点两侧的值不可比。",
    settingsChanged: "定义指标的设置在{labels:quote}处有变动，因此折线在那里断开。",
    formulaChanged: "{metric}的公式在{label:quote}处由{before}改为{after}，因此它的折线在那里断开。",
    partChanged: "{metric}的公式中，某个名称的定义在{label:quote}处有变动，因此它的折线在那里断开。",
    chart: "{metric}随时间的变化",
    latest: "最新值为{value}。",
    latestIsBest: "最新值为{value}，是迄今最好的。",
    best: "最佳值为{best}，出现在{label:quote}。",
    bestSinceBreak: "自上一个断点以来，最佳值为{best}，出现在{label:quote}。",
    bound: "橙色{count?虚线}是门禁的阈值条件。",
    sparkline: "最近{count}次发布的{metric}",
    entries: "历史记录",
    table: "最近的记录",
    tableDescription: "最新的在前。每条记录是报告的 history 文件夹中的一个文件。",
    label: "名称",
    date: "日期",
    commit: "提交",
    changed: "变动",
    changes: { "test set": "测试集", settings: "设置" },
  },
  findings: {
    worse: "{run:quote}显著差于上一次发布的{previous:quote}：{metric}从{before}变为{after}。",
  },
  stored: {
    subject: "已保存的运行",
    source: "{file}中的运行{run:quote}，不含其样本",
    why: "该文件的内容是已保存的结果",
    fromHistory: "`baseline` 选定了历史中的这条记录",
    renamed: "其中的报告{id:quote}使用同一测试集，因此本报告就是改名后的那份报告",
    method:
      "{run:quote}保存时不含样本，因此检验是非配对的：每个置信区间由两次运行各自的置信区间合成（MOVER），比配对的置信区间更宽。",
    sameInputs: "两次运行来自相同的文件和设置，因此差值恰好为 0。",
    gate: "{run:quote}保存时不含样本，因此置信区间比配对时更宽。",
  },
  warnings: {
    testSet:
      "{run:quote}和{baseline:quote}是在不同的测试集上测得的（分别为{size}和{before}）。差异可能来自数据，因此不作判定。请在同一测试集上评测两者。如果两个测试集是从同一总体中分别随机抽取的，请设置 `unpaired: true`。",
    settings: "{run:quote}和{baseline:quote}评测时的{keys:list}不同，两者的指标含义不一样，因此不作判定。",
    redefined: "保存{run:quote}之后，{metrics:list}的定义有过变动，因此已排除它保存的{count?相应数值}。",
    voided: "{run:quote}的结果在保存时就是无效的：{message}",
    noHistory: "history/ 中还没有可供比较的记录。请用 `evalbook record --as LABEL` 记录一条",
    noRows: "所有运行都是已保存的结果，不含样本",
    foreignHistory: "{file}不是由 `evalbook record` 写入的，因此本报告没有历史。",
    newReport: "已保存的基线中没有报告{id:quote}，也没有使用同一测试集的报告，因此本报告不与它比较。",
    unchanged: "与已保存的基线相比，{run:quote}没有变动，因此改与报告自身的基线比较。",
    joint: "通过相互比较来评定的运行，不与已保存的基线比较。",
    experiment: "A/B 实验比较的是自身的各实验分组，因此不与已保存的基线比较。",
  },
});
