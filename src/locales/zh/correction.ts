// Translates 35103152
import { messages } from "./grammar.ts";

export const correction = messages({
  symbols: { effective: "有效" },
  terms: {
    scored: "有人工评分的题目数",
    unscored: "只有裁判评分的题目数",
    humanTotal: "人工评分之和",
    humanMean: "人工评分的均值",
    judgeScored: "在有人工评分的题目上，裁判评分的均值",
    judgeUnscored: "在其余题目上，裁判评分的均值",
    judgeChecked: "在有人工评分的回答上，裁判评分的均值",
    covariance: "人工评分 h 与裁判评分 s 的协方差",
    judgeVariance: "裁判评分在全部题目上的方差",
    weight: "裁判的权重，取值为 0～1",
    unseenError: "裁判在两个方向上各多错一次会增加的标准误",
    equivalent: "只靠人工评分达到同样精度所需的题目数",
    agreed: "裁判评分与人工评分相同的题目数",
    humanSpread: "人工评分相对于其均值的离差平方和",
    judgeSpread: "这些回答的裁判评分的离差平方和",
    jointSpread: "两种离差的乘积之和",
  },
  metrics: {
    corrected: {
      name: "校正得分",
      meaning: "假如全部题目都由人工评分会得到的得分，根据部分题目的人工评分和全部题目的裁判评分估计。",
    },
    people: {
      name: "人工得分",
      meaning: "在有人工评分的题目上，人工评分的均值，不借助裁判。",
    },
    agreement: { name: "裁判一致率", meaning: "人工评分中，裁判给出完全相同评分的占比。" },
    correlation: {
      name: "裁判相关系数",
      meaning: "裁判评分与人工评分的 Pearson 相关系数。它越高，裁判节省的标注就越多。",
    },
    bias: {
      name: "裁判偏差",
      meaning: "对同样的回答，裁判评分平均比人工评分高多少。",
    },
    saved: {
      name: "节省的标注数",
      meaning: "如果没有裁判，还需要人工再评多少道题目才能达到同样的精度。",
    },
  },
  weight: {
    name: "裁判的权重",
    meaning: "使置信区间最窄的权重。如果裁判评分难以反映人工评分，它就接近 0。",
  },
  tooFew: "这些题目中有人工评分的不足{fewest}道",
  constantSide: "人工或裁判给所有回答的评分都相同",

  section: {
    title: "人工会给出的得分",
    text: "{size:count}道题目中，{scored:count}道有人工评分（见{name:quote}），全部都有裁判评分（见{judge:quote}）。校正得分从人工评分的均值出发，再根据裁判给其余题目的评分高出或低出多少加以调整。它的置信区间考虑了裁判的误差。",
    saved: "如果只靠人工，要达到同样的精度，需要在现有的{scored:count}条标注之外再加{saved:count}条。",
    savedNone: "在这里，裁判没有提高人工评分的精度。",
    assumption:
      "这里假定有人工评分的题目是从全部题目中随机抽取的。如果它们是因为难、存疑或有争议而被挑出来的，校正得分就是错的，而且从置信区间上看不出来。",
    allScored: "全部{size:count}道题目都有人工评分（见{name:quote}），所以校正得分就是人工评分的均值。",
  },
  figure: {
    title: "校正前后的得分",
    description: "各估计值及其 95% 置信区间。只用裁判时的置信区间没有考虑裁判的误差。",
    axis: "平均得分",
    judge: "只用裁判",
    people: "只用人工",
    corrected: "校正后",
  },
  judgeSection: {
    title: "裁判与人工的对比",
    text: "这些指标基于双方都评过分的回答。偏差不会损害校正得分，相关性低也只会使它的置信区间变宽。",
  },
  judgeFigure: {
    title: "各裁判评分下的人工平均分",
    ofVerdicts: "有人工评分的回答，按裁判的判定分组。各条形相差越大，判定提供的信息就越多。",
    ofRatings: "有人工评分的回答，按裁判评分分组。",
    diagonal: "在对角虚线下方表示裁判评分高于人工，上方表示低于人工。",
    name: "分组",
    x: "裁判评分",
    y: "人工平均分",
  },
  verdict: "裁判评为{score}（{count:count}）",

  findings: {
    lenient: "裁判偏宽松：它给出{judge}，而人工给出{people}。校正得分已考虑这一点。",
    harsh: "裁判偏严苛：它给出{judge}，而人工给出{people}。校正得分已考虑这一点。",
    differs: "裁判给出{judge}，而人工给出{people}。校正得分已考虑这一点。",
    agrees: "在有人工评分的{scored:count}道题目中，裁判与人工一致的占{share:percent}。",
    correlates: "在有人工评分的{scored:count}道题目上，裁判与人工的相关系数为{correlation:decimal}。",
    saved: "它节省了{saved:count}条标注。",
    assumption: "校正得分假定这些题目是随机抽取的。",
  },
  warnings: {
    tooFew: "没有对裁判做校正，因为{name:quote}中只有{count:count}个人工评分。校正至少需要{fewest}个，且须随机抽取。",
    uneven:
      "{run:quote}中有人工评分的题目不是随机抽取的：{column:quote}为{slice:quote}的{size:count}道题目中评了{scored:count}道，其余{otherSize:count}道中评了{otherScored:count}道。因此校正得分有偏差，对这次运行不作判定，它也不能通过任何门禁。请在每个切片中按相同比例随机抽取题目，交给人工评分。",
    notRandom:
      "{run:quote}中有人工评分的题目不是随机抽取的：裁判评分的均值在这些题目上为{scored:quantity}，在其余题目上为{rest:quantity}。因此校正得分有偏差，对这次运行不作判定，它也不能通过任何门禁。请随机抽取题目交给人工评分，其余单元格留空。",
  },
});
