import DOMPurify from "dompurify";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { useMemo } from "preact/hooks";

// A model's HTML shows as text, and it can load no image and plant no link. Indented lines are prose, not code.
export const markdown = new MarkdownIt({ html: false, breaks: true })
  .use(cjkFriendly)
  .disable(["image", "link", "autolink", "reference", "code"]);

// A short line in brackets is a label for what follows.
const LABEL = /^(?:【[^】\n]{1,12}】|\[[A-Z][\w ]{1,24}\])$/gm;

/** One paragraph, as a message on a phone is. */
export function InlineMarkdown({ text }: { text: string }) {
  const html = useMemo(
    () => DOMPurify.sanitize(markdown.renderInline(text).replaceAll("<br>\n", "<br>"), { ALLOWED_ATTR: [] }),
    [text],
  );
  return <p dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Markdown({ text }: { text: string }) {
  const html = useMemo(
    () => DOMPurify.sanitize(markdown.render(text.replace(LABEL, "#### $&")), { ALLOWED_ATTR: ["start"] }),
    [text],
  );
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
