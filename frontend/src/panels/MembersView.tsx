import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { CharacterDialog } from "../characters/CharacterDialog";
import { CharacterPicker } from "../characters/CharacterPicker";
import { ModelDialog } from "../models/ModelDialog";
import type { Api, Character, Panel } from "../server/types";
import { Avatar } from "../ui/Avatar";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { plain } from "../ui/plain";
import { toast } from "../ui/Toasts";
import { type Acting, Actions } from "./Rows";

export const membersOf = (panels: Panel[]) => panels.flatMap((panel) => (panel.kind === "members" ? panel.rows : []));

type Props = { panel: Api["Members"]; ready: Character[]; isAdmin: boolean; saveId: string } & Acting;

export function MembersView({ panel, ready, isAdmin, saveId, ...acting }: Props) {
  const [opened, open] = useState<{ what: "add" } | { what: "edit" | "model"; member: Api["Member"] } | null>(null);
  const close = () => open(null);
  const isAbsent = ({ name }: Character) => !panel.rows.some((each) => each.present && each.character.name === name);
  // The undo is offered once the member has gone, since it is a move from that turn.
  const [leaving, setLeaving] = useState<string | null>(null);
  const left = panel.rows.find((each) => !each.present && each.character.name === leaving);
  useEffect(() => {
    if (!left || !panel.add) return;
    const back = { ...left.character, ...panel.add.data };
    toast({ message: t("memberRemoved", { name: left.character.name }), undo: () => acting.onAct(back, true) });
    setLeaving(null);
  }, [left]);
  const undoably =
    (member: Api["Member"]): Acting["onAct"] =>
    (action, stay) => {
      setLeaving(member.character.name);
      return acting.onAct(action, stay);
    };
  const tool = (what: "edit" | "model", member: Api["Member"]) => (
    <button
      type="button"
      class="small"
      disabled={acting.busy}
      aria-label={`${t(what)}: ${member.character.name}`}
      onClick={() => open({ what, member })}
    >
      {t(what)}
    </button>
  );
  return (
    <>
      <ul>
        {panel.rows.map((member) => (
          <li key={member.character.name} class={member.present ? "member" : "member gone"}>
            <Avatar name={member.character.name} picture={member.character.avatar} />
            <strong>
              {say(member.label)} <small>{say(member.value)}</small>
            </strong>
            <small class="sketch">{plain(member.character.persona ?? "")}</small>
            <div class="actions">
              {member.edit && tool("edit", member)}
              {member.present && isAdmin && tool("model", member)}
              <Actions row={member} {...acting} onAct={member.present ? undoably(member) : acting.onAct} />
            </div>
          </li>
        ))}
      </ul>
      {panel.add && (
        <button type="button" disabled={acting.busy} onClick={() => open({ what: "add" })}>
          {say(panel.add.label)}
        </button>
      )}
      {opened?.what === "add" && panel.add && (
        <Add action={panel.add} ready={ready.filter(isAbsent)} onClose={close} {...acting} />
      )}
      {opened?.what === "model" && <ModelDialog speaker={opened.member.character.name} onClose={close} />}
      {opened?.what === "edit" && (
        <CharacterDialog
          title={opened.member.character.name}
          subject={`${saveId}.${opened.member.character.name}`}
          start={opened.member.character}
          fixedName
          onSave={(character) => acting.onAct({ ...character, ...opened.member.edit?.data }, true)}
          onClose={close}
        />
      )}
    </>
  );
}

function Add({
  action,
  ready,
  onClose,
  onAct,
}: { action: Api["Action"]; ready: Character[]; onClose: () => void } & Acting) {
  const [chosen, choose] = useState<Character[]>([]);
  const task = useTask();
  const add = () => task.run(() => onAct({ ...chosen[0], ...action.data }).then(onClose));
  return (
    <Dialog title={say(action.label)} onClose={onClose}>
      <CharacterPicker ready={ready} chosen={chosen} onChange={(now) => choose(now.slice(-1))} />
      <Problem text={task.error} />
      <button type="button" class="primary" disabled={task.busy || chosen.length === 0} onClick={add}>
        {t("addMember")}
      </button>
    </Dialog>
  );
}
