import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Live } from "../game/live";
import type { Api, Panel } from "../server/types";
import { Avatar } from "../ui/Avatar";
import { IconButton } from "../ui/Icon";
import { InlineMarkdown } from "../ui/Markdown";
import { plain } from "../ui/plain";
import { Typing } from "../ui/Typing";
import { type Acting, Actions, Changed, keyOf } from "./Rows";
import { markRead, useUnread } from "./unread";

export const threadsOf = (panels: Panel[]) => panels.flatMap((panel) => (panel.kind === "chats" ? panel.rows : []));

export function Unread({ count }: { count: number }) {
  return count > 0 ? (
    <span class="unread" role="img" aria-label={t("unread", { count })}>
      {count > 99 ? "99+" : count}
    </span>
  ) : null;
}

const boxOf = (sent: Api["Action"]["data"], actions: Api["Action"][]) =>
  actions.find((each) => each.asks && Object.entries(each.data).every(([key, value]) => sent[key] === value));

/** The story says so too, but a phone may cover the story. */
function Failed({ actions, failed, busy }: { actions: Api["Action"][] } & Acting) {
  return failed && boxOf(failed.action, actions) ? (
    <p class="problem">
      {say(failed.error)}{" "}
      <button type="button" class="link" disabled={busy} onClick={failed.retry}>
        {t("retry")}
      </button>
    </p>
  ) : null;
}

/** The words that the turn in progress sent with one of these buttons, if it did. */
function sending(live: Live | null, actions: Api["Action"][]): string | null {
  const sent = live?.move.action;
  if (!sent || live.instead_of) return null;
  const used = boxOf(sent, actions);
  return used?.asks ? String(sent[used.asks]) : null;
}

function Answering({ live }: { live: Live | null }) {
  const speaker = live?.passages.at(-1)?.speaker;
  return speaker && !live.ended ? <Typing name={speaker} /> : null;
}

export function Chats({ threads, saveId, ...acting }: { threads: Api["Thread"][]; saveId: string } & Acting) {
  const [opened, open] = useState("");
  const unread = useUnread(saveId);
  const thread = threads.find((each) => keyOf(each) === opened);
  useLayoutEffect(() => {
    if (thread) markRead(saveId, thread);
  });
  if (thread) return <Chat thread={thread} onBack={() => open("")} {...acting} />;
  return (
    <ul>
      {threads.map((each) => (
        <li key={keyOf(each)}>
          <button type="button" class="quiet thread" onClick={() => open(keyOf(each))}>
            <Avatar name={say(each.label)} picture={each.avatar} />
            <strong>{say(each.label)}</strong>
            <small>{say(each.value)}</small>
            <small class="preview">{plain(each.messages.at(-1)?.text ?? say(each.detail))}</small>
            <Unread count={unread([each])} />
          </button>
        </li>
      ))}
    </ul>
  );
}

function Chat({ thread, onBack, ...acting }: { thread: Api["Thread"]; onBack: () => void } & Acting) {
  const list = useRef<HTMLUListElement>(null);
  const { live } = acting;
  const sent = sending(live, thread.actions);
  const arriving = sent === null ? [] : (live?.passages ?? []).filter((passage) => passage.prose);
  const face = (name: string) => thread.people.find((each) => each.name === name)?.avatar ?? thread.avatar;
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [thread.messages.length, live]);
  const bubble = (key: string, name: string, picture: string | null, text: string, mine: boolean, note = "") => (
    <li key={key} class={mine ? "mine" : ""}>
      {!mine && <Avatar name={name} picture={picture} />}
      <small class={mine || thread.people.length === 0 ? "hidden" : ""}>{name}</small>
      {mine ? <p>{text}</p> : <InlineMarkdown text={text} />}
      <small>{note}</small>
    </li>
  );
  return (
    <div class="conversation">
      <div class="chat-title">
        <IconButton icon="back" label={t("allChats")} onClick={onBack} />
        <strong>{say(thread.label)}</strong>
        <small>{say(thread.detail)}</small>
      </div>
      <ul class="bubbles" ref={list}>
        {thread.left_out && <li class="left-out">{say(thread.left_out)}</li>}
        {thread.messages.map((each, place) =>
          bubble(each.key || String(place), say(each.sender), each.avatar, each.text, each.mine, say(each.note)),
        )}
        {sent !== null && bubble("sent", t("you"), null, sent, true)}
        {arriving.map((each, place) => bubble(`new ${place}`, each.speaker, face(each.speaker), each.prose, false))}
      </ul>
      {sent !== null && <Answering live={live} />}
      <Failed actions={thread.actions} {...acting} />
      <Actions row={thread} {...acting} />
    </div>
  );
}

export function Feed({ panel, ...acting }: { panel: Api["Feed"] } & Acting) {
  const { live } = acting;
  return (
    <>
      <Actions row={panel} {...acting} />
      {sending(live, panel.actions) !== null && <Answering live={live} />}
      <Failed actions={panel.actions} {...acting} />
      <ul>
        {panel.rows.map((post) => (
          <Post key={keyOf(post)} post={post} {...acting} />
        ))}
      </ul>
    </>
  );
}

/** A text box under every post would bury the feed, so each waits behind its button. */
function Post({ post, ...acting }: { post: Api["Thread"] } & Acting) {
  const [writing, setWriting] = useState(false);
  const asking = post.actions.find((action) => action.asks);
  return (
    <li class="post">
      <Avatar name={say(post.label)} picture={post.avatar} />
      <div class="inline">
        <strong>
          {say(post.label)}
          <Changed when={post.changed} />
        </strong>
        <small>{say(post.value)}</small>
      </div>
      <InlineMarkdown text={say(post.detail)} />
      {post.likes && <p class="comment likes">♥ {say(post.likes)}</p>}
      {post.messages.map((comment, place) => (
        <p key={place} class="comment">
          <strong>{say(comment.sender)}</strong> {plain(comment.text)}
        </p>
      ))}
      {sending(acting.live, post.actions) !== null && <Answering live={acting.live} />}
      <Failed actions={post.actions} {...acting} />
      <div class="actions">
        <Actions row={{ ...post, actions: post.actions.filter((action) => writing || !action.asks) }} {...acting} />
        {asking && !writing && (
          <button type="button" class="small" onClick={() => setWriting(true)}>
            {say(asking.label)}
          </button>
        )}
      </div>
    </li>
  );
}
