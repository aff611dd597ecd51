import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../i18n";
import type { Api } from "../types";
import { Avatar } from "../ui/Avatar";
import { IconButton } from "../ui/Icon";
import { type Acting, Actions, Changed, keyOf } from "./Rows";

export function Chats({ threads, ...acting }: { threads: Api["Thread"][] } & Acting) {
  const [opened, open] = useState("");
  const thread = threads.find((each) => keyOf(each) === opened);
  if (thread) return <Chat thread={thread} onBack={() => open("")} {...acting} />;
  return (
    <ul>
      {threads.map((each) => (
        <li key={keyOf(each)}>
          <button type="button" class="quiet thread" onClick={() => open(keyOf(each))}>
            <Avatar name={say(each.label)} />
            <strong>
              {say(each.label)}
              <Changed when={each.changed && !each.unread} />
            </strong>
            {each.unread > 0 && <span class="badge">{t("unread", { count: each.unread })}</span>}
            <small>{each.messages.at(-1)?.text ?? say(each.detail)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Chat({ thread, onBack, ...acting }: { thread: Api["Thread"]; onBack: () => void } & Acting) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [thread.messages.length]);
  return (
    <>
      <div class="chat-title">
        <IconButton icon="back" label={t("allChats")} onClick={onBack} />
        <strong>{say(thread.label)}</strong>
      </div>
      <ul class="bubbles" ref={list}>
        {thread.messages.map((message, place) => (
          <li key={place} class={message.mine ? "mine" : ""}>
            <small class={message.mine ? "hidden" : ""}>{say(message.sender)}</small>
            <p>{message.text}</p>
            {message.note && <small>{say(message.note)}</small>}
          </li>
        ))}
      </ul>
      <Actions row={thread} {...acting} />
    </>
  );
}

export function Feed({ posts, ...acting }: { posts: Api["Thread"][] } & Acting) {
  return (
    <ul>
      {posts.map((post) => (
        <li key={keyOf(post)} class="post">
          <Avatar name={say(post.label)} />
          <div class="inline">
            <strong>
              {say(post.label)}
              <Changed when={post.changed} />
            </strong>
            <small>{say(post.value)}</small>
          </div>
          <p>{say(post.detail)}</p>
          {post.messages.map((comment, place) => (
            <p key={place} class="comment">
              <strong>{say(comment.sender)}</strong> {comment.text}
            </p>
          ))}
          <Actions row={post} {...acting} />
        </li>
      ))}
    </ul>
  );
}
