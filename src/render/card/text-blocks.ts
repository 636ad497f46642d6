import type { Block } from "./blocks.ts";

const LIST_ITEM = /^\s*(?:[-*+•]|(\d{1,9})[.)])\s+(.*)$/;

/** Plain text as paragraphs and lists. A line that starts no list item continues the line above it. */
export function textBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let isAfterBlank = true;
  for (const line of text.split(/\r?\n/)) {
    const last = blocks.at(-1);
    const [, digits, item] = LIST_ITEM.exec(line) ?? [];
    const start = digits === undefined ? undefined : Number(digits);
    const continuesList =
      last?.kind === "list" && start === (last.start === undefined ? undefined : last.start + last.items.length);
    // A wrapped sentence may have "2024." at the start of a line.
    const isItem = item !== undefined && (continuesList || isAfterBlank || (start ?? 1) === 1);
    if (isItem && continuesList) last.items.push(item);
    else if (isItem) blocks.push({ kind: "list", items: [item], start });
    else if (line.trim()) {
      if (last?.kind === "list" && !isAfterBlank) last.items.push(`${last.items.pop()} ${line.trim()}`);
      else if (last?.kind === "paragraph" && !isAfterBlank) last.text += ` ${line.trim()}`;
      else blocks.push({ kind: "paragraph", text: line.trim() });
    }
    isAfterBlank = !line.trim();
  }
  return blocks;
}
