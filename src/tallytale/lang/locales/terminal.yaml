rehearse:
  mismatch: {en: "{what}: expected {wanted}, got {got}", zh: "{what}：应为 {wanted}，实为 {got}"}
  bad_given: {en: "“given” does not fit this world: {problem}", zh: "given 不适用于这个世界：{problem}"}
  step: {en: "step {step}: {problem}", zh: "第 {step} 步：{problem}"}

terminal:
  serving: {en: "Tallytale is at {url} (Ctrl+C stops it).", zh: "Tallytale 已在 {url} 运行（按 Ctrl+C 停止）。"}
  pair: {en: "On a phone in this network, scan the code, or open {url} and type {code}.", zh: "请用同一网络里的手机扫码，或打开 {url} 并输入 {code}。"}
  no_network: {en: "This computer is on no local network, so there is nothing for --lan to serve.", zh: 这台电脑没有连接局域网，--lan 无法使用。}
  imported: {en: "Imported “{name}” as {id}.", zh: "已导入“{name}”，编号 {id}。"}
  saved_as: {en: "Save: {name}. Type what you do, or /help.", zh: "存档：{name}。输入你要做的事，或输入 /help。"}
  ended: {en: "Type /back to rewind a turn.", zh: "输入 /back 可以回退一回合。"}
  other_world: {en: "The save “{name}” belongs to the world {world}.", zh: "存档“{name}”属于 {world} 世界。"}
  other_lang: {en: "The save “{name}” is in {lang}, and a save keeps its language.", zh: "存档“{name}”的语言是 {lang}，存档的语言不能更改。"}
  two_saves: {en: "Several saves are called “{name}”; give one of their ids: {ids}.", zh: "有多个存档叫“{name}”，请改用其中一个的编号：{ids}。"}
  unknown_command: {en: "There is no command {name}; /help lists them, and // starts a message with a slash.", zh: "没有 {name} 这条命令；/help 可列出命令，以斜杠开头的消息请写 //。"}
  usage: {en: "Write it as {usage}.", zh: "请写成 {usage}。"}
  not_text: {en: That line is not text in any known encoding; send UTF-8., zh: 这一行不是已知编码的文字，请使用 UTF-8。}
  password: {en: "Parent's password: ", zh: "家长密码："}
  new_password: {en: "New password: ", zh: "新密码："}
  password_again: {en: "Again: ", zh: "再输一遍："}
  passwords_differ: {en: "The two differ, so nothing was changed.", zh: 两次输入不一致，没有做任何更改。}
  password_set: {en: The parent's password is set., zh: 家长密码已设置。}
  no_server: {en: "There is no MCP server called “{name}”. There is: {known}.", zh: "没有名为“{name}”的 MCP 服务。现有：{known}。"}
  nothing_to_retry: {en: There is no failed turn to retry., zh: 没有需要重试的回合。}
  unanswered: {en: "{name} could not answer: {reason} Try /reroll {name}", zh: "{name}没能回复：{reason}可输入 /reroll {name} 重试。"}
  unfinished: {en: "“{words}” was not played; /retry sends it again.", zh: "“{words}”没有执行，输入 /retry 可重新发送。"}
  restated: {en: "Put right by the bookkeeper: {reason}", zh: "记账员已改正：{reason}"}
  failed: {en: "A call failed ({role}): {reason} Type /retry to try it again.", zh: "有一次调用失败了（{role}）：{reason}输入 /retry 可以重试。"}
  refused: {en: "Refused: {reason}", zh: "未执行：{reason}"}
  no_panel: {en: "There is no panel called “{name}”. There are: {known}.", zh: "没有叫“{name}”的面板。可选：{known}。"}
  cost: {en: "{role}: {input} tokens in ({cached} cached), {output} out, {seconds} s", zh: "{role}：输入 {input} token（缓存 {cached}），输出 {output}，{seconds} 秒"}
  help:
    en: |-
      /state [NAME]           show the panels, or one tab or panel, with each button's command
      /do ACTION KEY=VALUE…   press a button
      /receipt                show the last turn's whole receipt
      /fix [LINE [VALUE]]     list a receipt's lines, or fix one; the value may be undo or restore
      /reroll [@NAME] [NOTE]  play the last turn again, or one speaker's part; a note shapes that reply
      /continue               finish a reply that was cut off, or have the narrator go on
      /aside TEXT             ask or direct out of character, as (OOC: TEXT) does; /drop ends a direction
      /write [HINT]           have your next line drafted; /send sends it
      /pin TEXT               keep a fact in every prompt
      /style [NAME|KEY=VALUE…|keep NAME|off]
                              show or change how the story is told, as in /style length=short tone="dry and quick"
      /persona [the same]     show or change who you are, as in /persona name=Kit about="A ferry pilot."
      /search WORDS           search this branch
      /back [N]               rewind N turns
      /retry                  send a failed turn again
      /quit                   leave; every turn is already saved
      Ctrl+C stops a reply.
    zh: |-
      /state [名称]           显示面板（可只看一个），以及每个按钮对应的命令
      /do 操作 键=值…         按下一个按钮
      /receipt                显示上一回合的完整账单
      /fix [行号 [值]]        列出账单各行，或更正一行；值也可以是 undo（撤销）或 restore（恢复）
      /reroll [@名字] [要求]  重来上一回合，或只让一个人重说；要求只对这条回复有效
      /continue               补完被截断的回复，或让旁白继续写
      /aside 文字             在场外提问或下指示，与 (OOC: 文字) 相同；/drop 取消指示
      /write [提示]           替你起草下一句话；/send 发送
      /pin 文字               把一件事固定在每次的提示词里
      /style [名字|键=值…|keep 名字|off]
                              查看或修改文风，如 /style length=short tone=冷峻
      /persona [同上]         查看或修改人设，如 /persona name=小舟 about=渡船的舵手
      /search 关键词          搜索这条分支
      /back [N]               回退 N 回合
      /retry                  重新发送失败的回合
      /quit                   退出；每回合都已自动保存
      按 Ctrl+C 可停止回复。
  choose_model: {en: "Who should narrate?", zh: "由谁来讲故事？"}
  other_service: {en: "A service, by its address and key", zh: "其他服务（填写地址和密钥）"}
  service_address: {en: Address, zh: 地址}
  service_key: {en: "Key, if it needs one", zh: "密钥（不需要可留空）"}
  service_model: {en: "Model, by number or name", zh: "模型（编号或名称）"}
  more_models:
    en: "Its models include {models}. To change, run `tallytale models {provider}:NAME`."
    zh: "它的模型有 {models}。要更换，请运行 `tallytale models {provider}:名称`。"
  run_here: {en: "{title} on this computer, a {size} GB download. {about}", zh: "在本机运行 {title}，需下载 {size} GB。{about}"}
  no_model: {en: No narrator for now, zh: 暂时不用旁白}
  number: {en: Number, zh: 编号}
  left_out:
    en: "Left out:"
    zh: 未导入：
  lore_added:
    en: Added to “{name}”.
    zh: 已加入“{name}”。
score:
  begin:
    en: "{world}, {mode}, with {model}: {count} scenes"
    zh: "{world}，{mode} 模式，模型 {model}：{count} 个场景"
  wrong:
    en: "it should be {wanted}, and was {booked}"
    zh: "应为 {wanted}，实际记成了 {booked}"
  result:
    en: "Every fact right in {right} of {count} ({share}): {traps}."
    zh: "{count} 个场景中有 {right} 个全对（{share}）：{traps}。"
  recommended:
    en: "Recommended mode: {mode}. {why} Set it in the Model dialog."
    zh: "建议使用 {mode} 模式。{why}可以在“模型”对话框里设置。"
  separate:
    en: "A call of its own keeps the books better."
    zh: "单独调用一次来记账更准确。"
  inline:
    en: "The narrator keeps the books about as well, with one call fewer."
    zh: "旁白自己记账也差不多准确，还能少调用一次。"
  weak:
    en: "This model often slips in either mode, so check the receipts, or choose a stronger one with `tallytale models PROVIDER:NAME --role bookkeeper`."
    zh: "这个模型在两种模式下都常出错，请留意账单，或用 `tallytale models PROVIDER:NAME --role bookkeeper` 换一个更强的记账模型。"
  no_scenes:
    en: "The world “{world}” has no scenes to score a model on."
    zh: "世界“{world}”没有用于给模型评分的场景。"
  none_in_lang:
    en: "None of the scenes is told in {lang}."
    zh: "没有用 {lang} 写的场景。"
  one_world:
    en: "Name the one world that the file’s scenes are for."
    zh: "请指明文件里的场景属于哪一个世界。"
  bad_given:
    en: "The scene “{name}” cannot be set up: {problem}"
    zh: "无法布置场景“{name}”：{problem}"
  tell_this:
    en: "This turn goes exactly as follows. Tell it in these words, add nothing to the story, and record its changes as usual.\n{story}"
    zh: "本回合的经过如下。请照原话讲述，不要添加情节，并照常记录其中的变化。\n{story}"
trap:
  none:
    en: "plain"
    zh: "普通"
  seen:
    en: "seen but not taken"
    zh: "看见但没拿"
  planned:
    en: "planned but not done"
    zh: "打算但没做"
  payer:
    en: "who paid whom"
    zh: "谁给了谁"
  companion:
    en: "a companion's action"
    zh: "同伴的行动"
doctor:
  built:
    en: "The web app is built."
    zh: "网页应用已构建。"
  folder:
    en: "The data folder {path} can be written, with {free} GB free."
    zh: "数据文件夹 {path} 可以写入，剩余 {free} GB。"
  worlds:
    en: "Worlds: {names}"
    zh: "世界：{names}"
  saves:
    en: "Saves that open in {place}: {count}"
    zh: "{place} 里能打开的存档：{count} 个"
  no_model:
    en: "No model is chosen. Buttons and the quiz work without one."
    zh: "还没有选择模型。没有模型也能用按钮和答题。"
  untested:
    en: "it is set up; `--test` calls it."
    zh: "已设置；加上 `--test` 可以试调用一次。"
