import { extraDigits, formatNumber } from "../../core/format.ts";
import { type Catalogue, type Grammar, joined, type Messages, messagesIn } from "../../core/messages.ts";
import { cutForQuoting } from "../../core/wording.ts";

const MOST_QUOTED = 8;

/** Every other noun is counted with 个. */
const MEASURE_WORDS: Record<string, string> = {
  图像: "张",
  选票: "张",
  题目: "道",
  预测: "条",
  曝光: "次",
  用户: "名",
  查询: "条",
  记录: "条",
};

const HAN = /\p{Script=Han}/u;
/** What is neither a Chinese character, nor full-width punctuation, nor a space, nor the edge of a slot or of Markdown's bold. */
const NARROW = /[^\p{Script=Han}\p{Cc}*\s\u3000-\u303f\uff00-\uffef“”‘’…—·]/u;

export const grammar: Grammar = {
  lang: "zh",
  tag: "zh-Hans",
  name: "中文",
  formFor: (count, { one, many }) => (count === 1 ? one : (many ?? one)),
  count: (count, noun) => joined(grammar, [grammar.countAlone(count, noun), noun.many]),
  // A noun may have a note in brackets after it.
  countAlone: (count, { many }) => `${formatNumber(count, "count")} ${MEASURE_WORDS[many.split("（")[0]] ?? "个"}`,
  list: (items) =>
    items.length > 1
      ? joined(grammar, [items.slice(0, -1).join("、"), "和", items[items.length - 1]])
      : (items[0] ?? "无"),
  allOf: (conditions) =>
    joined(
      grammar,
      conditions.flatMap((own, index) => (index ? ["且", own] : own)),
    ),
  comma: "、",
  betweenSentences: "",
  series: (items) => items.join(grammar.comma),
  clauses: (items) => items.join("；"),
  labelled: (name, value) => `${name}：${value}`,
  aside: (text, note) => `${text}（${note}）`,
  quote(texts, most = MOST_QUOTED) {
    const all = [texts].flat();
    const shown = all.slice(0, most).map((text) => `“${cutForQuoting(text)}”`);
    return all.length > most ? `${shown.join("、")}等 ${formatNumber(all.length, "count")} 个` : grammar.list(shown);
  },
  interval([low, high], format, write = formatNumber) {
    const extra = extraDigits([low, high], format);
    return `${write(low, format, extra)}～${write(high, format, extra)}`;
  },
  inSentence: (name) => name,
  capitalise: (text) => text,
  gap: (last, next) => ((HAN.test(last) && NARROW.test(next)) || (NARROW.test(last) && HAN.test(next)) ? " " : ""),
};

export function messages<const Texts extends Catalogue>(texts: Texts): Messages<Texts> {
  return messagesIn(grammar, texts);
}
