import { markdown } from "./Markdown";

// Marks of emphasis whose partner was cut off with the rest of the passage.
const STRAY = /\*{2,}|~~|(?<![\da-z])\*(?=\S)|(?<=\S)\*(?![\da-z])/gi;

/** The lines that a reader sees in some Markdown, with no markup, for a preview. */
export function plain(text: string): string {
  const blocks = markdown.parse(text, {}).map((token) => {
    const words = token.children?.map((each) => (each.type.endsWith("break") ? "\n" : each.content)).join("");
    return (words ?? token.content).replace(STRAY, "").trim();
  });
  return blocks.filter(Boolean).join("\n");
}
