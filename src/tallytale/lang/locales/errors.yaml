# Each is one sentence that names the cause and, where there is one, the fix.
error:
  no_narrator:
    en: No model is chosen yet; choose one in the app, or set TALLYTALE_MODEL.
    zh: 还没有选择模型，请在应用里选一个，或设置 TALLYTALE_MODEL。
  stopped: {en: Stopped before anything was written., zh: 已停止，还没有写出任何内容。}
  unreachable:
    en: "The model at {host} cannot be reached; check that it is running and that the address is right."
    zh: "无法连接到 {host} 上的模型，请确认服务已启动、地址无误。"
  broke_off:
    en: "The reply from {host} broke off before it was finished; try again."
    zh: "来自 {host} 的回复中途断开，请重试。"
  silent:
    en: "{host} sent no words for {seconds} seconds; try again, or choose another model."
    zh: "{host} 已有 {seconds} 秒没有返回内容，请重试或换一个模型。"
  key_refused:
    en: "{host} refused the API key; check it in the model settings."
    zh: "{host} 拒绝了这个 API 密钥，请在模型设置里检查。"
  no_credit:
    en: "The account at {host} is out of credit; top it up, or choose another model."
    zh: "{host} 的账户余额不足，请充值或换一个模型。"
  unknown_model:
    en: "{host} has no model “{model}” at this address; check the model's name and the base URL."
    zh: "{host} 的这个地址下没有“{model}”模型，请检查模型名称和接口地址。"
  model_gone:
    en: "{host} has no model “{model}”, which may have been retired; choose another in the model settings or with `tallytale models`, such as {models}."
    zh: "{host} 没有“{model}”模型，它可能已经下线，请在模型设置里或用 `tallytale models` 另选一个，例如 {models}。"
  model_unlisted:
    en: "{host} does not list “{model}”, which may have been retired; choose one from its list."
    zh: "{host} 的模型列表里没有“{model}”，它可能已经下线，请从列表里另选一个。"
  model_ending:
    en: "{host} shuts “{model}” down on {day}; choose another from its list."
    zh: "{host} 的“{model}”下线日期是 {day}，请从列表里另选一个。"
  no_model_list: {en: "{host} gave no list of its models; type a model's name.", zh: "{host} 没有提供模型列表，请手动填写模型名称。"}
  rate_limited:
    en: "{host} is limiting requests; wait a little and try again."
    zh: "{host} 正在限制请求频率，请稍后重试。"
  wait_long:
    en: "{host} is busy and asks for a wait of {seconds} seconds; try again after that."
    zh: "{host} 正忙，要求等待 {seconds} 秒，请届时重试。"
  context_too_long:
    en: "The prompt is longer than “{model}” can read; try again with less, or lower the context size in the model settings."
    zh: "提示词超出了“{model}”能读的长度，请缩短后重试，或在模型设置里调低上下文长度。"
  service_failed:
    en: "{host} failed ({detail}); try again."
    zh: "{host} 出错了（{detail}），请重试。"
  request_refused: {en: "{host} refused the request ({detail}).", zh: "{host} 拒绝了请求（{detail}）。"}
  not_a_model:
    en: "{host} did not answer as a chat model does; check the base URL, which usually ends in /v1."
    zh: "{host} 的回应不像聊天模型，请检查接口地址（通常以 /v1 结尾）。"
  no_summary: {en: "A summary came back empty or cut off, so the fuller text stays in use.", zh: 有一条摘要是空的或被截断了，因此仍使用更详细的内容。}
  not_paired: {en: "This device is not paired; scan the code that `tallytale serve --lan` printed.", zh: "这台设备还没有配对，请扫描 `tallytale serve --lan` 显示的二维码。"}
  wrong_code: {en: "That is not the pairing code; check it in the computer's terminal.", zh: 配对码不对，请到电脑的终端里核对。}
  too_many_codes: {en: Too many wrong codes have been tried; wait a minute., zh: 配对码输错的次数太多，请等一分钟。}
  empty_reply: {en: The model's reply was empty; try again., zh: 模型的回复是空的，请重试。}
  only_reasoning:
    en: The model spent its whole reply on reasoning and wrote no story; try again, or choose a model that reasons less.
    zh: 模型把整段回复都用在了思考上，没有写出故事，请重试或换一个思考较少的模型。
  prompt_share: {en: "{tokens} of them for {name}", zh: "其中{name}占 {tokens} 个"}
  prompt_too_long:
    en: "This turn needs about {needed} tokens, {part}, and the model has room for {room}; {advice}use a model with a larger context."
    zh: "这一回合约需 {needed} 个 token，{part}，而模型只容得下 {room} 个，请{advice}换用上下文更长的模型。"
  model_spec:
    en: "“{spec}” is not a model; write PROVIDER:NAME, where PROVIDER is one of {providers}."
    zh: "“{spec}”不是有效的模型，请写成 提供方:名称，提供方可以是 {providers}。"
  context_variable:
    en: "TALLYTALE_CONTEXT is “{value}”, but it must be a number of tokens, {least} or more."
    zh: "TALLYTALE_CONTEXT 现在是“{value}”，但它必须是不小于 {least} 的 token 数。"
  base_url:
    en: The base URL must be a web address that starts with http:// or https://.
    zh: 接口地址必须是以 http:// 或 https:// 开头的网址。
  no_key:
    en: "{provider} needs an API key; enter one in the model settings, or set {variable}."
    zh: "{provider} 需要 API 密钥，请在模型设置里填写，或设置 {variable}。"
  key_characters:
    en: The API key contains an invalid character; copy it again.
    zh: API 密钥里有不该出现的字符，请重新复制。
  no_local_extra:
    en: "Running a model on this computer needs the extra “local”; in the project's folder, run: pip install \".[local]\""
    zh: "在本机运行模型需要可选依赖 local，请在项目文件夹里运行：pip install \".[local]\""
  no_such_model_file:
    en: "“{name}” is neither a file on this computer nor a Hugging Face repository (OWNER/NAME)."
    zh: "“{name}”既不是本机上的文件，也不是 Hugging Face 仓库（所有者/名称）。"
  not_gguf: {en: "{path} is not a GGUF model file.", zh: "{path} 不是 GGUF 模型文件。"}
  no_model_in_repo:
    en: "{repo} holds neither a single-file GGUF model nor safetensors weights."
    zh: "{repo} 里既没有单文件的 GGUF 模型，也没有 safetensors 权重。"
  cannot_convert:
    en: "{name} cannot be converted because {reason}; use a GGUF version of it."
    zh: "无法转换 {name}，因为{reason}；请改用它的 GGUF 版本。"
  download_refused:
    en: "{repo} could not be fetched: Hugging Face answered with HTTP {status}."
    zh: "无法获取 {repo}：Hugging Face 返回了 HTTP {status}。"
  download_failed:
    en: "{repo} could not be fetched; check the connection (HF_ENDPOINT sets a mirror), and the download will resume."
    zh: "无法获取 {repo}，请检查网络（可用 HF_ENDPOINT 指定镜像），下载会从中断处继续。"
  download_damaged:
    en: "The download of {repo} arrived damaged and was discarded; try again."
    zh: "从 {repo} 下载的文件有损坏，已丢弃，请重试。"
  no_room:
    en: "The model needs {need} GB more in {folder}, and only {free} GB is free; free some space and try again."
    zh: "模型在 {folder} 还需要 {need} GB 空间，但只剩 {free} GB，请腾出空间后重试。"
  model_folder:
    en: "The model could not be stored in or read from {folder} ({detail})."
    zh: "无法在 {folder} 读写模型（{detail}）。"
  model_did_not_start:
    en: "llama.cpp could not load {name}, which may be damaged or too large for this computer's memory; details are in {log}."
    zh: "llama.cpp 无法加载 {name}，文件可能已损坏或超出了本机内存，详情见 {log}。"

  disk_full:
    en: The disk is full, so this was not saved; free some space and try again.
    zh: 磁盘已满，这次没有保存，请腾出空间后重试。
  disk_failed:
    en: The database could not be written or read, so nothing was changed; check that the disk has free space, and try again.
    zh: 无法读写数据库，没有做任何改动，请确认磁盘还有空间后重试。
  store_damaged:
    en: The database is damaged or is not Tallytale's, and it was left untouched; restore a backup, or move it away to start afresh.
    zh: 数据库已损坏或不属于 Tallytale，文件未被改动；请恢复备份，或把它移走后重新开始。
  store_newer:
    en: The database was written by a newer Tallytale, and it was left untouched; upgrade to open it.
    zh: 数据库由较新版本的 Tallytale 写入，未被改动；请升级后再打开。
  store_unwritable:
    en: The database cannot be opened for writing; check its permissions, or set TALLYTALE_HOME to another folder.
    zh: 无法写入数据库，请检查权限，或把 TALLYTALE_HOME 设为别的文件夹。
  store_busy: {en: "Another program has locked the data folder; close it and try again.", zh: "另一个程序锁住了数据文件夹，请关闭它后重试。"}
  store_failed: {en: "The database could not be used; the terminal has the details.", zh: "无法使用数据库，详情见终端。"}
  store_at: {en: "{problem} ({place})", zh: "{problem}（{place}）"}
  store_moved:
    en: This data folder has moved to PostgreSQL, so set TALLYTALE_DATABASE_URL. To use its old copy instead, as it was on the day of the move, delete the file {name}.
    zh: 这个数据文件夹已迁入 PostgreSQL，请设置 TALLYTALE_DATABASE_URL。若要改用迁移当天留下的旧副本，请删除文件 {name}。
  settings_unreadable: {en: "settings.json has a mistake, so it was left as it is; the terminal has the details.", zh: "settings.json 里有错误，文件未被改动，详情见终端。"}
  folder_failed: {en: "{path} could not be used ({detail}).", zh: "无法使用 {path}（{detail}）。"}
  no_space:
    en: This would pass your {space} MB of space on this server. Erase deleted saves in the library, or ask an admin for more.
    zh: 这会超出你在这台服务器上的 {space} MB 空间。请在书架里彻底清除已删除的存档，或请管理员增加空间。
  erased_meanwhile: {en: "Part of this was erased meanwhile, in another window; try again.", zh: 其中一部分刚在另一个窗口里被清除了，请重试。}
  save_damaged:
    en: Part of this save is damaged, so it was not opened and nothing was changed.
    zh: 这个存档有一部分已损坏，因此没有打开，也没有做任何改动。
  save_newer:
    en: This save was played with a newer version of its world, and it was left untouched; upgrade to open it.
    zh: 这个存档来自较新版本的世界，存档未被改动；请升级后再打开。
  no_such_file: {en: "The file that this game was made from is not in this data folder; import it again.", zh: 这个数据文件夹里没有这局游戏所用的文件，请重新导入。}
  locked: {en: "The child lock is on, so this needs the parent's password.", zh: 儿童锁已开启，需要家长密码。}
  only_world: {en: "This server offers only “{name}”.", zh: "这台服务器只提供“{name}”。"}
  no_such_character: {en: There is no such character., zh: 没有这个角色。}
  only_others_part: {en: The model's reply held none of this speaker's own words., zh: 模型的回复里没有这位成员自己的话。}
  no_such_save: {en: There is no such save., zh: 没有这个存档。}
  no_such_turn: {en: This save has no such turn., zh: 这个存档里没有这一回合。}
  no_such_world: {en: "There is no world “{name}”; the installed ones are {known}.", zh: "没有“{name}”这个世界，已安装的有 {known}。"}
  world_failed: {en: "The world “{name}” failed to load ({detail}).", zh: "世界“{name}”加载失败（{detail}）。"}
  endless_turn: {en: "The world “{world}” asked for over {limit} model calls in one turn.", zh: "世界“{world}”在一个回合里请求了超过 {limit} 次模型调用。"}
  stale:
    en: The game has moved on in another window, so this was not played.
    zh: 游戏已在另一个窗口里继续了，这一步没有执行。
  busy: {en: A turn is still being played; wait for it or stop it., zh: 上一回合还在进行，请等它结束或先停止。}
  busy_preparing: {en: A model is already being prepared; wait for it or cancel it., zh: 已经有模型在准备中，请等待或先取消。}
  bug:
    en: "Tallytale hit a bug ({detail}) and changed nothing; its terminal has the details."
    zh: "Tallytale 遇到了程序错误（{detail}），没有做任何改动，详情见终端。"
  foreign_request: {en: This request did not come from Tallytale's own page., zh: 这个请求不是来自 Tallytale 自己的页面。}
  request_too_large: {en: "The request is over the limit of {limit} MB.", zh: "请求超过了 {limit} MB 的上限。"}
  no_such_route: {en: There is no such page., zh: 没有这个页面。}
  port_taken: {en: "Port {port} cannot be used ({detail}); choose another with --port.", zh: "无法使用端口 {port}（{detail}），请用 --port 换一个。"}
  not_built: {en: The web app has not been built; install the package again., zh: 网页应用尚未构建，请重新安装本软件包。}
  store_foreign:
    en: The database holds tables that are not Tallytale's, or lacks some that are. Nothing was changed; give it an empty database, or restore a backup.
    zh: 数据库里有不属于 Tallytale 的表，或缺少应有的表。没有做任何改动；请使用空数据库，或从备份恢复。
  store_unreachable:
    en: The database cannot be reached.
    zh: 连不上数据库。
  store_not_empty:
    en: "{path} already holds saves or accounts, so nothing was copied. Use an empty one."
    zh: "{path} 里已经有存档或账号，所以没有复制任何内容。请使用空的数据库。"
  bad_database_url:
    en: TALLYTALE_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME.
    zh: TALLYTALE_DATABASE_URL 必须形如 postgresql://USER:PASSWORD@HOST/NAME。
  no_postgres_extra:
    en: "PostgreSQL needs the extra “postgres”: in the project's folder, run pip install \".[postgres]\"."
    zh: 使用 PostgreSQL 需要可选依赖 postgres，请在项目文件夹里运行 pip install ".[postgres]"。

convert:
  architecture: {en: it is not a Llama-architecture model, zh: 它不是 Llama 架构的模型}
  tokenizer: {en: its kind of tokenizer is not supported, zh: 不支持它的分词器类型}
  rope: {en: it uses scaled rotary positions, zh: 它使用了缩放的旋转位置编码}
  template: {en: it has no chat template, zh: 它没有聊天模板}
  unreadable: {en: "a file is missing or malformed ({detail})", zh: "有文件缺失或格式有误（{detail}）"}

file:
  problem: {en: "{path}: {problem}", zh: "{path}：{problem}"}
  unreadable: {en: "It cannot be read ({detail}).", zh: "无法读取（{detail}）。"}
  too_large: {en: "It is over the limit of {limit} MB.", zh: "超过了 {limit} MB 的上限。"}
  encoding: {en: "Line {line} is not text in any known encoding; save the file as UTF-8.", zh: "第 {line} 行不是已知编码的文字，请把文件存为 UTF-8。"}
  syntax: {en: "It is not valid YAML or JSON ({detail}).", zh: "不是有效的 YAML 或 JSON（{detail}）。"}
  syntax_at: {en: "Line {line} is not valid YAML or JSON ({detail}).", zh: "第 {line} 行不是有效的 YAML 或 JSON（{detail}）。"}
  newer: {en: It was written by a newer Tallytale; upgrade to use it., zh: 它由较新版本的 Tallytale 写入，请升级后再使用。}
  is_empty: {en: The file is empty., zh: 文件是空的。}
  unknown_kind: {en: "This is not a Tallytale save, world or setting, a character card, lorebook or chat, nor a story in txt, Markdown or EPUB.", zh: 这不是 Tallytale 的存档、世界或设定，不是角色卡、世界书或聊天记录，也不是 txt、Markdown 或 EPUB 格式的故事。}
  chapter: {en: "Part {number}", zh: "第 {number} 部分"}
  not_a_save: {en: This is not a Tallytale save file., zh: 这不是 Tallytale 的存档文件。}
  save_too_large:
    en: This save is over the limit of {limit} GB for one file. `tallytale backup` copies a save of any size.
    zh: 这个存档超过了单个文件 {limit} GB 的上限。`tallytale backup` 可以复制任意大小的存档。
  save_damaged: {en: "This save file is damaged or incomplete, so nothing was imported.", zh: 存档文件已损坏或不完整，没有导入任何内容。}
  unwritable: {en: "It cannot be written ({detail}).", zh: "无法写入（{detail}）。"}
  exists: {en: It already exists; choose another name., zh: 文件已存在，请换一个名字。}
  no_scenario: {en: It holds no scenario., zh: 里面没有任何剧本。}
  in_scenario: {en: "In scenario {number}: {problem}", zh: "第 {number} 个剧本：{problem}"}
  two_moves: {en: "Step {step} has more than one move.", zh: "第 {step} 步里只能有一个动作。"}
  json_at:
    en: "It is damaged or cut short: line {line}, column {column} is not valid JSON ({detail})."
    zh: 文件已损坏或不完整：第 {line} 行第 {column} 列不是有效的 JSON（{detail}）。
  too_many_values:
    en: It holds too many values to be read safely.
    zh: 里面的值太多，无法安全读取。
  states_too_large:
    en: Its variables would have to be stored so many times over that they would pass the limit of {limit} MB.
    zh: 其中的变量需要重复存储的次数太多，会超过 {limit} MB 的上限。
  too_many_entries:
    en: It holds more than the limit of {limit} entries.
    zh: 条目数超过了 {limit} 的上限。
  unpacks_too_large:
    en: It unpacks to more than the limit of {limit} MB.
    zh: 解压后超过了 {limit} MB 的上限。
  zip_crowded:
    en: The archive holds more than the limit of {limit} files.
    zh: 压缩包里的文件数超过了 {limit} 的上限。
  zip_damaged:
    en: The archive is damaged, incomplete or locked ({detail}).
    zh: 压缩包已损坏、不完整或有密码（{detail}）。
  zip_leaves:
    en: The path “{name}” leads outside the archive.
    zh: 路径“{name}”指向压缩包之外。
  zip_lacks:
    en: "The archive is incomplete: it has no “{name}”."
    zh: 压缩包不完整：缺少“{name}”。
  zip_method:
    en: The archive is packed in an unusual way; save it as an ordinary zip.
    zh: 压缩方式不常见，请存为普通的 zip。
  png_damaged:
    en: This PNG is damaged or cut short.
    zh: 这个 PNG 已损坏或不完整。
  plain_picture:
    en: This is a plain picture, with no character card in it. Chat apps and editors strip the card out, so use the original file.
    zh: 这只是一张普通图片，里面没有角色卡。聊天软件和图片编辑器会去掉卡的数据，请使用原图。
  in_chunk:
    en: "The card in the picture's “{name}” text: {problem}"
    zh: 图片“{name}”文本块里的角色卡：{problem}
  not_base64:
    en: It is damaged, and not valid base64.
    zh: 已损坏，不是有效的 base64。
  not_tavern:
    en: This is not a character card, a lorebook or a chat.
    zh: 这不是角色卡、世界书或聊天记录。
  empty_card:
    en: This character card is empty.
    zh: 这张角色卡是空的。
  empty_chat:
    en: This chat has no messages.
    zh: 这份聊天记录里没有消息。
  no_lore:
    en: It holds no lore entries.
    zh: 里面没有世界书条目。
  variables_too_large:
    en: They are over the limit of 256 KB.
    zh: 超过了 256 KB 的上限。
  variables_not_named:
    en: "They must be names with values, such as “hp: 50”."
    zh: "每一项都要有名称和值，例如“体力: 50”。"
  not_a_backup:
    en: This is not a Tallytale backup.
    zh: 这不是 Tallytale 的备份文件。
  no_database:
    en: There is no database here to move.
    zh: 这里没有可迁移的数据库。
  quote_it:
    en: "Text with a colon, a comma, # or a bracket goes in quotes. A key ends in a plain colon and a space, and lines are indented with spaces."
    zh: 含有冒号、逗号、# 或括号的文字要加引号。键后面要用英文冒号加空格，缩进要用空格。
  no_jsonl:
    en: A chat cannot be exported as JSONL. Name the file .tallytale for the whole save, or .md for the story.
    zh: 聊天记录不能导出为 JSONL。整个存档请用 .tallytale，只要故事请用 .md。

status:
  retrying: {en: "{host} is busy. Trying again in {seconds} s ({attempt} of {attempts})…", zh: "{host} 正忙，{seconds} 秒后重试（第 {attempt}/{attempts} 次）…"}
  asking_again: {en: Trying again…, zh: 正在重试…}
  thinking: {en: Thinking…, zh: 正在思考…}
  bookkeeping: {en: Keeping the books…, zh: 正在记账…}
  looking_up: {en: "Looking up {name}…", zh: "正在查找 {name}…"}
  downloading: {en: "Downloading: {done} of {total} GB", zh: "正在下载：{done} / {total} GB"}
  other_download: {en: Waiting for another download of this model…, zh: 正在等待这个模型的另一次下载…}
  checking: {en: Checking the download…, zh: 正在校验下载的文件…}
  converting: {en: "Converting the model, this once…", zh: 正在转换模型（只需一次）…}
  loading: {en: Loading the model…, zh: 正在加载模型…}
refused:
  needs_its_file:
    en: "This game was made from a file, which a scenario cannot hold. Export the save instead."
    zh: "这局游戏是用文件建立的，而场景脚本装不下文件。请改为导出存档。"
