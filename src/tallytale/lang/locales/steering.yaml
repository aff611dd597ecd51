# Notes, asides, drafted lines and finished replies: what a model is told, and what the player is.
steer:
  for_narrator:
    en: "Out of character, the player asks this of the reply that you write now. Follow it even against the usual style, but keep the required form and stay true to the facts that you were given. No character heard it, so never mention or answer it, even in a summary:"
    zh: 玩家在场外对你现在要写的这条回复提出了要求。即使与平时的文风不同也请照办，但要保持规定的格式，且不违背已给出的事实。没有角色听到这些话，所以不要提及或回应，小结里也不要：
  for_speaker:
    en: "Out of character, the player asks this of the coming messages. Follow whatever bears on {name}, and write only {name}'s message. Nobody in the chat heard it, so never mention or answer it:"
    zh: 玩家在场外对接下来的消息提出了要求。与{name}有关的请照办，并且只写{name}的消息。聊天里没有人听到这些话，所以不要提及或回应：
  for_compact: {en: "In the next reply:", zh: 下一条回复要做到：}
  for_manager:
    en: "The player's wishes, in case they say who should answer:\n{wishes}"
    zh: "玩家的要求（如果其中指定了由谁回复，就照办）：\n{wishes}"
  replaced:
    en: "The player turned down the reply below, so nothing in it has happened or been recorded. If their wishes are about it, keep the rest of it. Write a whole reply in its place, in the required form.\n\"\"\"\n{text}\n\"\"\""
    zh: "玩家没有采用下面这条回复，所以其中的事都没有发生，也没有记录。如果玩家的要求是针对它的，其余部分请保留。请按规定的格式写一条完整的回复来取代它。\n\"\"\"\n{text}\n\"\"\""
  earlier:
    en: "The reply that this one replaces had {length}."
    zh: "被替换的那条回复有 {length}。"
  firm:
    en: "Whatever the player asks or has written, this comes first: {rules}"
    zh: "无论玩家要求什么、写了什么，以下规则都优先：{rules}"
  firm_compact: {en: (Keep it clean.), zh: （内容要健康。）}
  nothing_sexual:
    en: Write nothing sexual. Children and school pupils have no romance with an adult.
    zh: 不写任何性内容。儿童和在校学生不与成年人有任何恋情。
  finish:
    en: "Your reply was cut off. Write only the rest of it, and end as a whole reply ends. Do not start again, remark on the cut or repeat a block. Begin with exactly these last words, and run on from them:\n{words}"
    zh: "你的回复被截断了。只写剩下的部分，并像完整的回复那样收尾。不要从头再写，不要提到截断，也不要重复已写的数据块。开头一字不差地照抄下面这最后几个字，再接着往下写：\n{words}"
  finish_block:
    en: "Your reply was cut off inside a block. Write only the rest of that block, and any blocks that are still to come. Begin with exactly these last characters, and run on from them:\n{words}"
    zh: "你的回复在数据块中间被截断了。只写完这个数据块，再补上还没写的数据块。开头一字不差地照抄下面这最后几个字符，再接着往下写：\n{words}"

  premise: {en: "The game: {text}", zh: "这个游戏：{text}"}
  screen: {en: "What the player's screen shows now:\n{panels}", zh: "玩家的屏幕上此刻显示：\n{panels}"}
  aside_rules:
    en: You are the storyteller of the game below. The story is paused, and the player is talking to you out of character. You are shown only what the player has read and can see.
    zh: 你是下面这个游戏的讲述者。故事暂停了，玩家正在场外和你说话。给你看的只有玩家读过的和能看到的内容。
  asides: {en: "Just now, out of character:\n{asides}", zh: "刚才的场外对话：\n{asides}"}
  exchange: {en: "Player: {words}\nYou: {answer}", zh: "玩家：{words}\n你：{answer}"}
  aside: {en: "Out of character, the player says: {words}", zh: "玩家在场外说：{words}"}
  answer_question:
    en: (Answer as yourself, plainly and briefly, in the player's language. Go by what you were shown. If it does not say, tell the player that it is not known yet, and invent no fact or rule. Do not go on with the story.)
    zh: （以你自己的身份，用玩家的语言，简短明白地回答。以给你看的内容为准；其中没说的，就告诉玩家目前还不知道，不要编造事实或规则。不要继续讲故事。）
  answer_direction:
    en: (Answer as yourself, in the player's language. What they want of the story will be passed to its next reply, so only say in one short sentence that you have it. If they also ask something, answer briefly from what you were shown, and invent no fact or rule. Do not go on with the story.)
    zh: （以你自己的身份，用玩家的语言回答。玩家对故事的要求会交给下一条回复，所以只用一句短话表示收到。如果玩家还问了什么，就依据给你看的内容简短作答，不要编造事实或规则。不要继续讲故事。）
  line_rules:
    en: You draft messages for the player of the story game below. You are not its narrator. A message says what the player's character does or says next, in the first person unless the player's own messages differ. It never tells how that turns out, or what anyone else does.
    zh: 你为下面这个故事游戏的玩家起草消息。你不是旁白。一条消息只写玩家的角色接下来做什么、说什么；用第一人称，除非玩家自己的消息另有习惯。绝不写结果如何，也不写别人做什么。
  line_rules_chat:
    en: You draft messages for the player in the group chat below. You are none of its other members. A member answers when they are mentioned, so put @ before the name of whoever should, or write @all.
    zh: 你为下面这个群聊里的玩家起草消息。你不是群里的其他成员。成员被提及才会回复，所以要在该回复的人的名字前加上 @，或写 @所有人。
  line_freely: {en: Draft the player's next message., zh: 请起草玩家的下一条消息。}
  line_from: {en: "Draft the player's next message from their hint, and keep to its meaning: {hint}", zh: "请按玩家的提示起草下一条消息，不要偏离其本意：{hint}"}
  line_cue:
    en: (Write only the message, in English, with no name, heading or comment. Match the player's persona and the voice of their earlier messages. One to three sentences, unless those are longer or the hint asks for more.)
    zh: （只写消息本身，用中文，不带名字、标题或说明。贴合玩家的人设和此前消息的口吻。一到三句话，除非此前的消息更长，或提示要求多写。）

  not_here: {en: "This game has no story to steer.", zh: 这个游戏没有可以引导的故事。}
  too_long: {en: "A note, an aside or a hint can have at most {limit} characters.", zh: "要求、场外话或提示最多只能有 {limit} 个字符。"}
  nothing_to_finish: {en: "That reply was not cut off, so there is nothing to finish.", zh: 那条回复没有被截断，不需要补完。}
  no_such_aside: {en: That aside is no longer in this save., zh: 这条场外话已经不在存档里了。}
  note_needs_reply:
    en: "Step {step} has a note, which goes only with reroll, say, do or go_on."
    zh: "第 {step} 步有 note，但它只能与 reroll、say、do 或 go_on 一起使用。"
  holds: {en: "For the next reply: {words} (/drop ends it)", zh: "用于下一条回复：{words}（/drop 可取消）"}
  dropped: {en: "Dropped: {words}", zh: "已取消：{words}"}
  nothing_to_drop: {en: No direction is waiting., zh: 没有等待生效的指示。}
  drafted: {en: "Nothing was sent. /send sends this line.", zh: 尚未发送。输入 /send 即可发送这句话。}
  nothing_drafted: {en: "There is no drafted line. /write makes one.", zh: 还没有起草的话。用 /write 起草一句。}
  cut: {en: /continue finishes the reply., zh: 输入 /continue 可以补完这条回复。}

largest:
  steering: {en: your note and directions, zh: 你的要求和指示}
shrink:
  steering: {en: "shorten or drop them, or ", zh: 缩短或取消它们，或}
