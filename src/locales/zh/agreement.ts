// Translates 4154ae9d
import { messages } from "./grammar.ts";

export const agreement = messages({
  title: "评分者间一致性",
  items: { one: "条目", many: "条目" },
  why: {
    named: "你指定了评分者或其评分",
    wide: "有多列以评分者命名",
    long: "每行有一个条目、一个评分者和一个评分",
  },
  facts: { raters: "评分者", scale: "尺度" },
  scales: { nominal: "定类", ordinal: "定序", interval: "定距" },
  distances: {
    nominal: "不一致的评分对占比",
    ordinal: "秩差的均方",
    interval: "差值的均方",
  },

  terms: {
    ratings: "至少有两个评分的条目的评分总数",
    tellingItems: "在两个类别各占一半的情形下，信息量与此相当的条目数",
    withinItems: "每个评分与同一条目其他评分的平均距离，再求和",
    allPairs: "每个评分与其他所有评分（不论条目）的距离之和",
    agreeing: "每个条目中相同的评分对的占比，再求和",
    pooledChance: "两个评分相同的概率，由各类别在全部评分中的占比算出",
    ownChance: "两位评分者一致的概率，由各自给出各类别的占比算出",
  },
  metrics: {
    observed: { name: "观测分歧", meaning: "同一条目的两个评分平均相差多远。" },
    expected: {
      name: "期望分歧",
      meaning: "如果把全部评分随机分给各条目，两个评分会相差多远。",
    },
    alpha: {
      name: "Krippendorff’s alpha",
      meaning: "超出偶然的一致性。1 表示完全一致，评分者不看条目就评分时为 0。",
    },
    percent: {
      name: "一致率",
      meaning: "同一条目的两个评分相同的频率。其中一部分出于偶然。",
    },
    fleiss: {
      name: "Fleiss’ kappa",
      meaning: "评分完全相同的程度超出偶然多少，适用于各条目评分个数都相同的情形。",
    },
    cohen: {
      name: "Cohen’s kappa",
      meaning: "两位评分者评分完全相同的程度，比各自的评分习惯偶然造成的高出多少。",
    },
  },
  allAlike: "所有评分都相同，而单凭偶然也会如此",
  uneven: "各条目的评分个数不全相同",
  warnings: {
    leftOut: "{count:count}个条目的评分不足两个，已排除。",
    lookalikes: "评分{alike:quote}只在大小写或空格上有区别，但按不一致计。",
  },
  findings: {
    unreliable: "评分者之间的一致性太低，其评分不可依赖。alpha 为{alpha:decimal}，而通常的最低要求是 0.667。",
    tentative: "评分者之间的一致性只够得出初步结论。alpha 为{alpha:decimal}，而可靠的评分通常要达到 0.8。",
    couldBeHigher: "它的置信区间达到了这一标准，因此增加条目可能改变这个结论。",
    oddRater:
      "{rater:quote}与其他评分者的分歧，显著大于其他评分者彼此之间的分歧。此评分者与其余评分者的 alpha 为{alpha:decimal}，而全体为{overall:decimal}。",
    unstatedOrder:
      "评分按类别读取，因此只差一点与相差很远同等对待。如果评分有顺序，请设置 `scale: ordinal`：届时 alpha 为{ordinal:decimal}，而不是{nominal:decimal}。",
  },

  sections: {
    alpha: {
      title: "超出偶然的一致性",
      text: "alpha 把同一条目各评分之间的分歧，与任意两个评分之间的分歧相比。按照 Krippendorff 的经验法则，达到 0.8 时评分可靠，达到 0.667 时可用于得出初步结论。",
      nominal: "这里是定类尺度：两个评分相同时，距离 δ² 为 0，否则为 1。",
      ordinal: "这里是定序尺度：先把全部评分排序，两个评分的距离 δ² 是其秩差的平方。",
      interval: "这里是定距尺度：两个评分的距离 δ² 是其差值的平方。",
    },
    raters: {
      title: "分歧最大的评分者",
      text: "{rater:quote}与评过相同条目的其他评分者相差最远。",
      significant: "考虑到评分者的数量之后，这一差异是显著的。但这不能说明谁对谁错，请读一读此评分者评过的一些条目。",
      withinChance: "总得有人排在最后，而这些评分并不能表明这超出了偶然。",
      tooFew: "所评条目不足{fewest}个的评分者已排除。",
    },
    pairs: {
      title: "评分者两两比较",
      text: "每对评分者在双方都评过的条目上计算。kappa 只把完全相同的评分算作一致。",
    },
    exact: {
      title: "完全一致",
      text: "如果某个类别远比其他类别常见，评分者单凭偶然也会经常一致。这时一致率可能很高，而 kappa 很低。",
    },
  },
  workings: {
    rater: "{rater:quote}与其余评分者的 alpha",
    raterMeaning: "只计入有此评分者参与的评分对，算出的 alpha。",
    distance: "其评分与同一条目其他评分的平均距离",
    pair: "{pair}的 Cohen’s kappa",
    agreeing: "两者都评过的条目中，评分一致的占比",
  },
  figures: {
    withCount: "{name}（{count:count}）",
    disagreements: {
      title: "观测到的分歧与偶然情况下的分歧",
      description: "第一个条形比第二个短的部分，占第二个的比例就是 alpha。",
    },
    categories: {
      title: "各类别上的一致性",
      description: "一位评分者给出该评分时，同一条目的另一位评分者也给出该评分的频率。",
      cut: "共{count:count}个类别，这里是最常见的{shown}个。",
      axis: "另一位评分者也一致",
      actual: "实际",
      byChance: "偶然",
    },
    pairs: {
      title: "每对评分者的 Cohen’s kappa",
      description: "最低的排在最前。线段为 95% 置信区间，括号内为共同评过的条目数。",
      cut: "共{count}对，这里显示{shown}对，取自共同条目最多的那些。",
      busiest: "只对所评条目最多的{count}位评分者两两比较。",
    },
    raters: {
      title: "各评分者与其余评分者的 alpha",
      description: "虚线是全体的 alpha。括号内为各评分者所评的条目数。",
      cut: "共{count:count}位，这里是最低的{shown}位。",
      axis: "与其他评分者的 alpha",
    },
  },
  disputes: {
    ratings: "评分",
    measures: {
      nominal: "不一致的评分对",
      ordinal: "相对秩差的均方",
      interval: "差值的均方",
    },
    captions: {
      section: "评分者的分歧所在",
      none: "评分者在每个条目上都一致。",
      title: "争议最大的条目",
      description: "评分相差最远的条目。它们常常反映出评分规范中没有讲清的地方。",
    },
  },
});
