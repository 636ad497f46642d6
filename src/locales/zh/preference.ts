// Translates 9ca1363d
import { messages } from "./grammar.ts";

export const preference = messages({
  title: "成对投票",
  votes: { one: "选票", many: "选票" },
  why: {
    named: "你指定了选票列",
    columns: "每行给出两个模型和一个胜者",
  },

  terms: {
    n: "全部选票数，不论涉及哪个模型",
    wins: "该模型获胜的选票数",
    ties: "该模型平局的选票数",
    losses: "该模型落败的选票数",
    strength: "该模型的 Bradley–Terry 实力：它对阵平均实力的模型时，获胜几率的对数",
  },
  metrics: {
    rating: {
      name: "等级分",
      meaning: "以 Elo 尺度表示的实力。均值为 1,000，领先 100 分约能赢得 64% 的选票。",
    },
    winRate: { name: "胜率", meaning: "在涉及该模型的选票中，它获胜的占比。平局算半场胜利。" },
  },
  noRating: {
    noVotes: "该模型在这里没有选票",
    apart: "{models:quote}与{rest:quote}之间没有直接或间接的选票相连",
    neverLost: "模型{model:quote}从未落败或打平，拟合不出有限的等级分",
    neverWon: "模型{model:quote}从未获胜或打平，拟合不出有限的等级分",
    neverLostTo: "模型{models:quote}对阵{rest:quote}时赢得了全部选票，拟合不出有限的等级分",
  },
  warnings: {
    skipped: "{count:count}张选票没有填写胜者，已排除。",
    noRatings: "没有等级分，因为{reason}。改以胜率为准，并对每两个模型之间的选票做符号检验。",
    toGetRatings: "要得到等级分，请收集更多选票，或用 `where` 设置排除涉及{models:quote}的选票。",
  },
  unranked: {
    verdict:
      "不对模型排名，也不评出最佳。这里没有等级分，而胜率取决于各自遇到的对手，模型两两之间的选票并不能证实胜率的先后顺序。",
    contradicted: "不能根据{run:quote}和{baseline:quote}的胜率作出判定，因为两者之间的选票显著地指向相反的结论。",
    next: "请先得到等级分，再选择模型。在此之前，以模型两两之间的选票为准。",
  },
  headToHead: {
    record:
      "在对阵{rival:quote}的{count:count}张选票中，{model:quote}{wins:count}胜、{ties:count}平、{losses:count}负。",
    winRate: "胜率为{rate:percent}（95% 置信区间{interval}）。",
    better: "{model:quote}显著比{rival:quote}更受偏好。",
    worse: "{rival:quote}显著比{model:quote}更受偏好。",
    unclear: "凭这些选票无法区分{model:quote}和{rival:quote}。",
  },

  sections: {
    rating: {
      title: "等级分",
      text: "所有模型的实力一起拟合，使每个模型的期望积分等于它的实际积分。获胜积 1 分，平局积半分。因此，战胜强的对手比战胜弱的对手更有分量。",
    },
    slices: {
      title: "{model:quote}在各切片中的表现",
      text: "切片中的数值是相对于在该切片中有选票的模型而言的，因此不检验切片与整体的差异。",
    },
    winRate: {
      title: "胜、平、负",
      ofTwo: "两个同样好的模型，胜率应各为 50%。",
      ofMany: "胜率取决于模型恰好遇到了哪些对手。等级分考虑了这一点。",
    },
  },
  fit: {
    title: "{model:quote}的胜率与对手等级分的关系",
    description:
      "每个点是一个对手，曲线是根据等级分作出的预测。远离曲线的点，要么选票很少，要么这组对阵无法用每个模型一个数字来描述。",
    x: "对手的等级分",
    y: "胜率",
    expected: "预测",
    actual: "实际",
  },
  outcomes: {
    title: "{model:quote}对阵各对手的选票",
    description: "该模型对阵每个对手时胜、负、平的次数。",
    cut: "共{count}个对手，这里是交手最多的{shown}个。",
    votes: "选票数",
    wins: "胜",
    ties: "平",
    losses: "负",
  },
  workings: {
    chance: "对阵{rival:quote}的预测胜率",
    chanceMeaning: "这是它交手最多的对手。在{count:count}张选票中，它的实际胜率为{actual:percent}。",
    own: "该模型的等级分",
    rival: "对手的等级分",
    expected: "期望积分",
    expectedMeaning: "拟合使它等于该模型的实际积分，即{points:count}。",
    met: "它对阵各对手的选票数",
    chances: "它对阵各对手的预测胜率",
  },
  matrix: {
    title: "两两对阵",
    text: "这些是未经拟合的原始选票。平局算半场胜利。",
    chart: "各模型对阵各对手的胜率",
    description: "每个单元格是该行模型对阵该列模型的胜率，并附两者之间的选票数。",
    cut: "共{count}个模型，这里显示{shown}个：候选和最好的几个。",
    more: "更多模型的两两对阵",
    tableDescription: "每个单元格是该行模型对阵该列编号所指模型的胜率。两者从未交手时为空。",
    axis: "胜率",
    model: "模型",
    rival: "对手",
  },
  bySlice: {
    title: "各切片中的模型",
    text: "每个切片单独拟合，在其中有选票的模型，等级分均值为 1,000。因此请在同一列内比较模型。置信区间见各模型的页面。",
    table: "按{column}划分的{metric}",
    description: "模型没有选票，或由该切片的选票得不出等级分时，单元格为空。",
    intervals: "线段为 95% 置信区间，虚线是在全部选票上的值。",
    bestOnly: "共{count}个模型，这里显示最好的{shown}个。",
    largestOnly: "共{count}个切片，这里显示最大的{shown}个。",
    model: "模型",
    all: "全部选票",
  },
  position: {
    title: "排在第一位的是否赢得太多？",
    oneOrder:
      "没有哪两个模型以两种顺序都交过手，因此无法把对位置的偏爱与模型的实力区分开。要弄清这一点，请以随机顺序展示回答。",
    text: "在两种顺序都出现过的对阵中，排在第一位的模型胜率为{share:percent}，共{votes:count}张选票。两种顺序的权重相同，因此模型的实力相互抵消。",
    fair: "它与 50% 的差距在偶然波动的范围内。",
    biased: "它与 50% 的差距超出了偶然波动的范围。等级分没有对此校正，因此会偏向更常处于有利位置的模型。",
    firstWins:
      "排在第一位的获胜过多，无法用偶然解释：不论哪个模型排在那里，这个位置赢得了{share:percent}的选票（{p}）。请让每对模型以两种顺序出现的次数相同。",
    secondWins:
      "第二位获胜之多超出了偶然：不论哪个模型排在那里，这个位置赢得了{share:percent}的选票（{p}）。请让每对模型以两种顺序出现的次数相同。",
    statistic: "位置偏差检验",
    statisticMeaning: "按模型对分层的 Cochran–Mantel–Haenszel 检验：{p}。",
    share: "第一位的胜率",
    error: "假设位置没有影响时，它的标准误",
    chart: "第一位的胜率",
    description: "线段为 95% 置信区间。如果投票者不受位置影响，胜率为 50%，即虚线所示。",
    axis: "胜率",
    first: "第一位",
  },
});
