# Putting an earlier turn right.
amend:
  not_on_receipt: {en: That is not on the receipt of any turn of this branch., zh: 这条故事线的任何一回合的账单上都没有这一项。}
  not_a_number: {en: That has to be a number., zh: 这里要填一个数字。}
  nothing_to_undo: {en: There is nothing left to undo., zh: 已经没有可以撤销的了。}
  cannot_rebook:
    en: This turn cannot be booked again. Fix one of its lines instead.
    zh: 这一回合无法重新记账，请改为更正其中的某一行。
  depends:
    en: "“{what}” in turn {turn} depends on it, and is undone too: {reason}"
    zh: 第 {turn} 回合的“{what}”依赖于它，因此一并撤销：{reason}
