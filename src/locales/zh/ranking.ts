// Translates a3b6ab74
import { messages } from "./grammar.ts";

export const ranking = messages({
  symbols: { rPrecision: "R 精确率", found: "已检出", success: "命中率", cap: "封顶" },
  title: "排序与推荐",
  queries: { one: "查询", many: "查询" },
  judgedQueries: "有相关性标注的查询数",
  overQueries: "{each}，对所有查询求和",
  metrics: {
    map: {
      name: "MAP",
      meaning: "平均精确率均值：所有相关条目都排在前面时，它就高。",
      each: "一条查询在各相关条目处的精确率的均值",
    },
    mrr: {
      name: "MRR",
      meaning: "平均倒数排名：第一个相关结果排第 1 位得 1，排第 2 位得 ½，依此类推。",
      each: "第一个相关结果的排名的倒数（没有相关结果则为 0）",
    },
    rPrecision: {
      name: "R 精确率",
      meaning: "前 R 个结果的精确率，其中 R 是该查询的相关条目数。",
      each: "查询有 R 个相关条目时，前 R 个结果中相关结果的占比",
    },
    ndcg: {
      name: "NDCG",
      meaning: "整个列表与全部相关条目的理想排序有多接近。",
      each: "列表的折损增益与理想列表的折损增益之比",
    },
  },
  metricsAtK: {
    ndcg: {
      name: "NDCG@{k}",
      meaning: "前{k}个结果与理想排序有多接近。等级越高、排名越靠前，权重越大。",
      each: "前{k}个结果的折损增益与理想列表的折损增益之比",
    },
    exponentialNdcg: {
      name: "NDCG@{k}（指数增益）",
      meaning: "把等级 1、2、3 分别计为 1、3、7 的 NDCG，因此最好的条目影响最大。",
      each: "一条查询采用指数增益的 NDCG@{k}",
    },
    precision: {
      name: "精确率@{k}",
      meaning: "前{k}个结果中相关结果的占比。列表即使更短，也仍然除以{k}。",
      each: "前{k}个结果中的相关结果数 h 除以{k}",
    },
    recall: {
      name: "召回率@{k}",
      meaning: "一条查询的相关条目中，进入前{k}位的占比。",
      each: "前{k}个结果中的相关结果数 h 除以相关条目总数 R",
    },
    f1: {
      name: "F1@{k}",
      meaning: "前{k}个结果的精确率与召回率的调和平均，对每条查询分别计算。",
      each: "一条查询自己的 F1",
    },
    success: {
      name: "命中率@{k}",
      meaning: "前{k}个结果中至少有一个相关的查询占比。也称 Success@{k}或 hit@{k}。",
      each: "第一个相关结果在前{k}位之内则为 1，否则为 0",
    },
    map: {
      name: "MAP@{k}",
      meaning: "前{k}个结果的平均精确率，与 trec_eval 一样，以查询的相关条目总数为分母。",
      each: "前{k}位中各相关结果处的精确率之和 S，除以相关条目总数 R",
    },
    cappedMap: {
      name: "封顶 MAP@{k}",
      meaning: "前{k}个结果的平均精确率，与 Kaggle 和推荐系统库一样，作分母的相关条目数最多取{k}。",
      each: "前{k}位中各相关结果处的精确率之和 S，除以 R 与{k}中的较小者",
    },
    mrr: {
      name: "MRR@{k}",
      meaning: "平均倒数排名，但与 MS MARCO 一样，第一个相关结果排在第{k}位之后就得 0。",
      each: "第一个相关结果在前{k}位之内则取其排名的倒数，否则为 0",
    },
  },
  rivals: {
    map: "有些工具只对找到的相关条目取平均",
    precisionOfFound: "已找到的各相关条目处的精确率的均值",
    f1: "有些论文则用精确率的均值和召回率的均值来计算 F1",
  },

  why: {
    trecRun: "运行文件是 TREC 格式的行",
    trecTruth: "标注文件是 TREC 格式的行",
    nestedRun: "运行文件是从查询映射到条目的 JSON",
    msMarcoRun: "运行文件是 MS MARCO 格式的行",
    gradesItself: "表中给出了每条查询下各条目的排序和等级",
    hasRanks: "运行文件中有排名",
    listsItems: "标注文件列出了每条查询的条目",
    hasDistances: "运行文件给出了各条目到每条查询的距离",
    isRanked: "运行文件给出了每条查询下各条目的排名或分数",
  },
  read: {
    trec: "{file}中 TREC 格式的行",
    lists: "{file}中的“查询 → 条目列表”",
    scores: "{file}中的“查询 → 条目 → 分数”",
    grades: "{file}中的“查询 → 条目 → 等级”",
    msMarco: "{file}中的查询、段落和排名",
    msMarcoOrder: "MS MARCO 的格式，排名数值最小的在最前",
    byNumbers: { run: "按分数排序，并列时按条目 id 排序，均为降序", judgements: "等级大于 0 即为相关" },
    byLists: { run: "最好的排在最前", judgements: "列出的条目都是相关的" },
    aboveZero: "等级大于 0",
    asInTrecEval: "与 trec_eval 一致",
    everyRow: "{file}的每一行",
    noGrades: "它没有等级列",
    fromGrade: "等级不低于{grade}",
    gradeWasSet: "你设置了 `relevant`。更低的等级在 NDCG 中仍有增益",
    nearestFirst: "最近的条目排在最前",
    noOtherOrder: "没有其他可用于排序的信息",
    highestFirst: "按{column:quote}从大到小",
    lowestFirst: "按{column:quote}从小到大",
    ties: "与 trec_eval 一样，并列时按条目 id 降序排列",
  },
  facts: { relevantItems: "相关条目", relevance: "相关性", graded: "分等级", binary: "只分相关与否" },

  findings: {
    emptyTop: "在{queries:count}条查询中，有{failed:count}条（{share:share}）的前{k}个结果全都不相关。",
    neverRetrieved:
      "在{relevant:count}个相关条目中，有{missed:count}个（{share:share}）始终没有被检索到。重排序无法找回它们，需要更好或更长的候选列表。",
  },

  mapAtKSection: {
    title: "MAP@k 与 MRR@k",
    text: "MAP@k 有两种定义。trec_eval 以查询的相关条目总数为分母，k = {k}时结果为{map:decimal}。Kaggle 和多数推荐系统库的分母最多取 k，结果为{capped:decimal}。与别的数值比较之前，请先确认它用的是哪一种。",
    same: "MAP@k 有两种定义：trec_eval 以查询的相关条目总数为分母，Kaggle 和多数推荐系统库的分母最多取 k。在这里，k = {k}时两者都是{map:decimal}。",
  },
  mapAtKChart: {
    title: "MAP 与 MRR 随 k 的变化",
    description: "当 k 不小于每条查询的相关条目数时，MAP@k 的两种定义就重合了。",
    capped: "封顶 MAP@k",
    y: "各查询的均值",
    finding: "k = {k}时，MAP 为{map:decimal}，封顶 MAP 为{capped:decimal}。",
  },

  topKSection: {
    title: "精确率@k 与召回率@k",
    text: "平均每条查询有{relevant:count}个相关条目，其中{found:count}个进入了前{k}位。没有相关性标注的条目视为不相关。",
  },
  cutoffAxis: { title: "截断位置 k" },
  againstKChart: {
    title: "各截断位置的精确率、召回率、F1 与 NDCG",
    description: "只计前 k 个结果时，所有查询的均值。k 越大，召回率越高，精确率则通常越低。",
    bestF1: "在此范围内，F1 在 k = {peak}时最高，为{f1:percent}。",
    y: "各查询的均值",
    precision: "精确率",
    recall: "召回率",
  },
  cutoffPanel: {
    title: "换个截断位置试试",
    mapTitle: "为 MAP 换个截断位置试试",
    outside: "仍使用原来的 k",
    finding: "平均每条查询有{found:count}个相关条目进入前{k}位。",
  },

  spreadSection: {
    title: "各查询的得分",
    text: "均值可能掩盖完全失败的查询。位于这些图左侧的查询，几乎或完全得不到有用的结果。",
  },
  spreadChart: {
    averagePrecision: "平均精确率",
    title: "各查询的{name}",
    someZeros: "在{queries:count}条查询中，有{zeros:count}条得分为 0。",
    noZeros: "没有得分为 0 的查询。",
    mean: "虚线是均值，为{mean:decimal}。",
    queries: "查询数",
  },

  ndcgSection: {
    title: "NDCG",
    text: "归一化折损累计增益为相关的结果加分，排名越靠前，加分越多。",
    graded:
      "采用与 trec_eval 相同的线性增益时，NDCG@{k}为{linear:decimal}；采用指数增益时为{exponential:decimal}。与其他工具比较之前，请先确认它用的是哪一种。",
    ungraded: "这里所有相关条目的等级都相同，所以线性增益与指数增益的结果一致。",
  },
  ndcgChart: {
    title: "各截断位置的 NDCG",
    graded: "两种增益下的 NDCG。等级最高的条目排得靠后或被漏掉时，指数增益的结果更低。",
    ungraded: "只计前 k 个结果时的 NDCG。它随 k 可升可降，因为理想列表也在 k 处截断。",
    linearGain: "线性增益",
    exponentialGain: "指数增益",
    overlay: "每次运行一条线，采用线性增益。如果线有交叉，哪次运行更好就取决于用户会往下看多少。",
  },

  firstHitSection: {
    title: "MRR 与命中率",
    text: "如果一个好答案就够了，那么只有第一个相关结果才重要。在{share:percent}的查询中，它位于前{k}位。",
  },
  firstHitChart: {
    title: "第一个相关结果的排名",
    description: "在{queries:count}条查询中，有{count:count}条的首位结果是相关的。",
    axis: "查询占比",
    queries: "查询",
    band: "{first}～{last}",
    later: "更靠后",
    notFound: "未找到",
  },

  mapSection: {
    title: "平均精确率均值（MAP）",
    text: "每个列表最多有{depth:count}个结果，在{relevant:count}个相关条目中共检索到{found:count}个。没有检索到的条目得 0，所以只能在长度相同的列表之间比较 MAP。",
  },
  prChart: {
    title: "插值 PR 曲线",
    description:
      "一条查询在召回率不低于某个值时达到的最高精确率，对各查询取平均。始终达不到该召回率的查询记为 0。曲线下的面积接近 MAP。",
    x: "召回率",
    y: "插值精确率",
    series: "各查询的均值",
    overlay: "每次运行一条线：召回率不低于某个值时的最高精确率，对各查询取平均。越高越好。",
  },

  oneQuerySection: {
    title: "计算示例：一条查询",
    text: "这里的每个指标，都是先像这样算出每条查询的得分，再取均值。查询{query:quote}有{relevant:count}个相关条目，该运行检索到{found:count}个。选它是因为便于理解，未必有代表性。",
  },
  oneQueryTable: {
    title: "{id:quote}的结果",
    description:
      "打勾的是相关条目。精确率是到该位为止的相关结果数除以排名。增益是等级除以 log₂(r + 1)，其中 r 是排名，算到第{k}位为止。",
    onlyRelevantBelow: "第{topShown}位之后只显示相关结果。",
    notShown: "另有{hidden:count}个相关结果未在表中列出。",
    rank: "排名",
    item: "条目",
    grade: "等级",
    precision: "精确率",
    gain: "增益",
    notJudged: "未标注",
  },
  apWorking: {
    name: "这条查询的平均精确率",
    meaning: "把每个相关结果处的精确率相加，再除以相关条目数。",
    found: "到该位为止的相关结果数",
    rank: "第 j 个相关结果的排名",
    relevant: "相关条目数，无论是否检索到",
    later: "对表中未列出的相关结果同样求和",
  },
  ndcgWorkings: {
    grade: "第 r 位的等级",
    discount: "第 r 位的折损",
    dcgName: "折损累计增益（DCG）",
    dcgMeaning: "前{k}个结果的增益之和。",
    dcgTerm: "这个列表的增益",
    idcgName: "理想 DCG",
    idcgMeaning: "最理想的前{k}个结果，开头的等级依次为{grades:series}。",
    idcgTerm: "理想列表的增益",
    ndcgName: "这条查询的 NDCG@{k}",
    ndcgMeaning: "DCG 与理想 DCG 之比。",
    exponentialName: "采用指数增益",
    exponentialMeaning: "同样的比值，只是把等级 1、2、3 分别计为 1、3、7。",
  },

  warnings: {
    fractionalGrades:
      "{source}中有{fractions:count}行的等级带小数。与 trec_eval 一样，小数部分已舍去。若要保留，请以表格形式提供相关性标注。",
    queriesWithoutRelevantItems:
      "有{count:count}条查询没有任何相关条目（{queries:quote}）。与 trec_eval 一样，这样的查询得分总是 0，并计入每个均值。",
    repeatedJudgements: "{name}中有{repeats:count}条相关性标注与前面的重复，未计入：一个条目对一条查询只计一次。",
    queriesWithoutResults:
      "在{queries:count}条有相关性标注的查询中，该运行对{count:count}条没有给出结果（{ids:quote}）。这样的查询得分为 0，并计入每个均值。",
    queriesWithoutJudgements: "{count:count}条查询（{ids:quote}）有结果，但在{truth}中没有相关性标注，未计入。",
    nothingRelevantFound:
      "该运行没有返回任何相关条目。请检查两个文件的条目 id 是否一致：运行中是{run:quote}，相关性标注中是{truth:quote}。",
    onlyRelevantItems:
      "该运行列出的恰好是有相关性标注的条目，且全部相关，所以无论怎样排序，MAP 和 MRR 都是满分。如果它的分数是预测的评分，请设置 `task: regression`。",
    tiedResults:
      "在{tied:count}条查询中，有相关条目与另一等级的条目并列，所以指标取决于如何处理并列。与 trec_eval 一样，分数比较到约七位有效数字，并列的按条目 id 降序排列。",
    unequalDepths:
      "它的列表最多有{longestList:count}个结果，基线的最多有{baselineDepth:count}个。较长的列表在 MAP 上占优，在超出较短列表长度的任何截断位置上也占优。",
    ranksAgainstScores:
      "在{againstRank:count}条查询中，给出的排名与分数矛盾。结果是按分数从高到低排序的。如果分数其实是距离，请取其相反数。",
    ranksReversed:
      "每个列表的分数都是越往后越高，所以按分数排序会把列表颠倒过来。如果分数其实是距离，请取其相反数；如果分数无误，请从最高分开始编排名。",
    rowsWithoutTruth: "{file}中有{rowCount:count}行没有等级，未计入。",
    rowsWithoutPrediction: "{file}中有{count:count}行没有{column:quote}，未计入。",
  },
});
