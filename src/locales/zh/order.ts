// Translates c4d2a71d
import { messages } from "./grammar.ts";

export const order = messages({
  terms: {
    truthSpread: "真实值相对于其均值 ȳ 的离差平方和",
    predictionSpread: "预测值相对于其均值的离差平方和",
    jointSpread: "真实值的离差与预测值的离差的乘积之和",
    truthRankSpread: "u 的平方和，u 是真实值的秩减去平均秩",
    predictionRankSpread: "v 的平方和，v 是预测值的秩减去平均秩",
    jointRankSpread: "每个样本的两个秩各减去平均秩后的乘积之和",
    concordant: "同序对的数目，即真实值与预测值顺序相同的样本对",
    discordant: "异序对的数目，即两者顺序相反的样本对",
    truthPairs: "真实值不同的样本对数",
    predictionPairs: "预测值不同的样本对数",
    distance: "真实类别与预测类别的距离之和",
    chanceDistance: "把预测在样本之间随机打乱后，应有的距离之和",
    squaredDistance: "真实类别与预测类别的距离平方和",
    chanceSquaredDistance: "把预测在样本之间随机打乱后，应有的距离平方和",
  },
  metrics: {
    pearson: {
      name: "Pearson 相关系数",
      meaning: "预测值与真实值有多接近直线关系。1 表示落在一条上升的直线上，0 表示没有直线关系。",
    },
    spearman: {
      name: "Spearman 相关系数",
      meaning: "秩之间的相关系数。1 表示按预测值和按真实值排出的样本顺序相同。",
    },
    kendall: {
      name: "Kendall 相关系数",
      meaning: "顺序正确的样本对占比减去顺序错误的占比，并考虑了并列的情况。",
    },
    linearKappa: {
      name: "线性加权 kappa",
      meaning: "超出偶然水平的一致性，其中相差两级的错误按相差一级的两倍计。",
    },
    quadraticKappa: {
      name: "二次加权 kappa",
      meaning: "超出偶然水平的一致性，其中相差两级的错误按相差一级的四倍计。",
    },
  },
  constantSide: "真实值全都相同，或预测值全都相同",
  oneValue: "真实标签和预测中只有一个类别",

  section: {
    title: "顺序与相关性",
    pairs: "任取两个真实值和预测值都不并列的样本，预测把它们排对顺序的比例为{share:percent}。",
    text: "相关系数不受平移和缩放的影响，所以即使预测全都偏高，它仍可能为 1。",
  },
  figure: {
    title: "各真实值的平均预测值",
    description:
      "样本按真实值分组。折线稳步上升，说明顺序排得好。在对角虚线上方表示预测偏高，下方表示偏低。仅噪声就会使折线比对角线平缓。",
    name: "分组",
    x: "真实值",
    y: "平均预测值",
  },
  kappaSection: {
    title: "加权 kappa",
    text: "准确率把只差一点的错误与其他错误同等看待。加权 kappa 按距离计算每个错误，再把总和与随机打乱预测后的总和相比。与相关系数不同，预测全都偏高或偏低时，它会下降。",
  },
  kappaFigure: {
    title: "三种加权方式下的 kappa",
    description: "1 表示完全一致，0 表示偶然水平。如果加权后的值更高，说明多数错误只差一点。",
    axis: "Kappa",
    unweighted: "不加权",
    linear: "线性加权",
    quadratic: "二次加权",
  },

  findings: {
    lenient:
      "模型的排序很好（Spearman 相关系数为{spearman:decimal}），但像宽松的裁判一样打分偏高：它的均值为{prediction:quantity}，而真实值的均值为{truth:quantity}。",
    harsh:
      "模型的排序很好（Spearman 相关系数为{spearman:decimal}），但像严苛的裁判一样打分偏低：它的均值为{prediction:quantity}，而真实值的均值为{truth:quantity}。",
    otherScale:
      "模型的排序很好（Spearman 相关系数为{spearman:decimal}），但尺度不同：其取值的离散程度是真实值的{ratio:quantity}倍，中心在{prediction:quantity}，而真实值的中心在{truth:quantity}。",
    noCorrelation:
      "裁判的评分没有明显随人工评分升高：Spearman 相关系数为{spearman:decimal}，其 95% 置信区间并非整体高于 0。",
  },
  next: "可以用{run:quote}来排序；若要依赖它的数值，请先换算到真实值的尺度上。若只想按顺序比较各次运行，请设置 `primary: spearman`。",
});
