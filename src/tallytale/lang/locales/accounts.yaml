# Hosting for several people.
account:
  signed_out:
    en: Sign in first.
    zh: 请先登录。
  admins_only:
    en: Only an admin can do that.
    zh: 只有管理员才能这样做。
  worlds_by_admin:
    en: A world is shared by everyone on this server, so only an admin can add one.
    zh: 世界由这台服务器上的所有人共用，所以只有管理员才能添加。
  unknown:
    en: There is no such account.
    zh: 没有这个账号。
  bad_invitation:
    en: This invitation has been used or withdrawn, or has expired. Ask for a new one.
    zh: 这个邀请已被使用、已撤回或已过期，请再要一个。
  name_taken:
    en: That name is taken; choose another.
    zh: 这个名字已有人使用，请换一个。
  other_name:
    en: This link resets the password of one account. Enter that account's name.
    zh: 这个链接用于重设某个账号的密码，请输入那个账号的名字。
  bad_name:
    en: A name must have from 1 to {limit} visible characters.
    zh: 名字必须是 1 到 {limit} 个可见字符。
  wrong:
    en: The name or the password is wrong.
    zh: 名字或密码不对。
  disabled:
    en: An admin has switched this account off.
    zh: 这个账号已被管理员停用。
  last_admin:
    en: There must always be at least one admin.
    zh: 必须至少保留一名管理员。
  quota_used:
    en: Your tokens for this month are used up. Buttons still work, and an admin can raise your quota.
    zh: 你本月的 token 额度已用完。按钮仍然可用，管理员可以提高你的额度。
  quota_short:
    en: This needs about {needed} tokens, and {left} of yours for this month are free. Buttons still work, and an admin can raise your quota.
    zh: 这一步大约需要 {needed} token，而你本月的额度还有 {left} 可用。按钮仍然可用，管理员可以提高你的额度。
  too_many_turns:
    en: You have {limit} turns in progress already; wait for one of them, or stop it.
    zh: 你已有 {limit} 个回合在进行，请等其中一个结束，或先停止它。
  model_failed:
    en: The server's model could not be started. Its host can see why.
    zh: 服务器上的模型没能启动，原因只有服务器主人能看到。
  first_admin:
    en: "This link is for you alone. It makes the owner's account, which is an admin and gets any existing saves: {url}"
    zh: 这个链接只给你自己用。它会创建主人的账号，该账号是管理员，现有存档会归到它名下：{url}
  has_owner:
    en: This server's owner is {name}. For a new password, use --reset with that name.
    zh: 这台服务器的主人是 {name}。要重设密码，请用 --reset 加上这个名字。
  needed_to_host:
    en: --host and --url need --accounts. For your own phone, use --lan.
    zh: --host 和 --url 需要同时使用 --accounts。只是给自己的手机用，请用 --lan。
  workers_need:
    en: --workers needs --accounts, and PostgreSQL in TALLYTALE_DATABASE_URL.
    zh: --workers 需要 --accounts，并在 TALLYTALE_DATABASE_URL 中配置 PostgreSQL。
  bad_url:
    en: --url must be a scheme and a host with no path, such as https://tales.example.
    zh: --url 只能包含协议和主机名，不能带路径，例如 https://tales.example。
  move_needs:
    en: Set TALLYTALE_DATABASE_URL to the PostgreSQL database to move the data into.
    zh: 请先把 TALLYTALE_DATABASE_URL 设为要迁入的 PostgreSQL 数据库。
  copied:
    en: "Copied to {place}. Saves: {saves}. Turns: {turns}. Accounts: {users}."
    zh: 已复制到 {place}：存档 {saves} 个，回合 {turns} 个，账号 {users} 个。
  copied_worlds:
    en: "YAML worlds: {count}."
    zh: YAML 世界 {count} 个。
  worlds_missing:
    en: The copy is not whole. Some saves need worlds that are not installed, nor in {folder} ({names}).
    zh: 副本不完整：有些存档需要的世界既没有安装，也不在 {folder} 里（{names}）。
  nothing_to_copy:
    en: "{place} holds no save, account or world, so no backup was made. Check TALLYTALE_HOME and TALLYTALE_DATABASE_URL."
    zh: "{place} 里没有任何存档、账号或世界，所以没有备份。请检查 TALLYTALE_HOME 和 TALLYTALE_DATABASE_URL。"
  moved_already:
    en: This data folder has moved, and PostgreSQL already holds its saves. To move on from there, use backup and restore.
    zh: 这个数据文件夹已经迁移过，存档已在 PostgreSQL 里。要再迁到别处，请用 backup 和 restore。
