const MINUS_SIGNS = /[−‐‑‒–—﹣]/g;
const GROUPED = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** The number that typed text means, in any width and with any minus sign or currency sign. `1,20` means none. */
export function readNumber(typed: string): number | undefined {
  const narrow = typed.normalize("NFKC").replace(MINUS_SIGNS, "-").replace("。", ".");
  const bare = narrow
    .replace(/\p{Sc}/u, "")
    .trim()
    .replace(/^([+-])\s+/, "$1");
  const plain = GROUPED.test(bare) ? bare.replace(/[, ]/g, "") : bare;
  return PLAIN.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}
