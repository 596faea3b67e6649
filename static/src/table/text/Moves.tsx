import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import type { Offer, Table } from "../game";
import { type Draft, type Group, groupsOf } from "../interaction/forms";
import { useSession } from "../session";
import type { Wording } from "./contract";
import { MoveForm } from "./MoveForm";

interface Props {
  table: Table<unknown, unknown>;
  wording: Wording<unknown>;
}

/** A form for each kind of move. What is filled in stays until the viewer's own next move. */
export function Moves({ table, wording }: Props) {
  const session = useSession();
  const { prompt, window } = session.update;
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const movedOn = useRef<string | undefined>(undefined);
  if (session.moving.value) movedOn.current = prompt?.id;
  useLayoutEffect(() => {
    if (movedOn.current) setDrafts({});
    movedOn.current = undefined;
  }, [prompt?.id]);

  // A window's few seconds are over before it has been read out. Asking for more in every one,
  // whatever the hand holds, gives no card away.
  useLayoutEffect(() => table.hold(), [window?.number]);

  const onPromptLine = ({ action }: Offer<unknown>) => window && Object(action).type === "pass";
  const groups = groupsOf(
    table.offers.filter((offer) => !onPromptLine(offer)),
    wording,
  );
  const form = (group: Group) => (
    <MoveForm
      key={group.label}
      group={group}
      wording={wording}
      draft={drafts[group.label] ?? {}}
      onChange={(draft) => setDrafts((all) => ({ ...all, [group.label]: draft }))}
    />
  );
  const optional = groups.filter(({ anytime }) => anytime);
  return (
    <div class="text-moves">
      {groups.filter(({ anytime }) => !anytime).map(form)}
      {optional.length > 0 && <h3>{t("text.anytime")}</h3>}
      {optional.map(form)}
    </div>
  );
}
