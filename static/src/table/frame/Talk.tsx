import { useState } from "preact/hooks";
import type { Talk } from "../../generated/wire";
import { t } from "../../i18n/words";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useSession } from "../session";

type Phrase = Talk["phrase"];

/** Every phrase, with its picture if it is a reaction. */
const PHRASES: Record<Phrase, string | null> = {
  thumbs_up: "icon:thumb-up",
  heart: "icon:hearts",
  wow: "icon:sparkles",
  party: "icon:party-popper",
  hello: null,
  good_luck: null,
  well_played: null,
  thanks: null,
  oops: null,
  so_close: null,
  thinking: null,
  be_right_back: null,
  good_game: null,
};

export function TalkButton() {
  const session = useSession();
  const [open, setOpen] = useState(false);
  function say(phrase: Phrase) {
    session.send({ type: "say", phrase });
    setOpen(false);
  }
  return (
    <>
      <PlainButton
        icon="icon:chat-bubble"
        label={t("bar.talk")}
        class="quiet"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("bar.talk")} onClose={() => setOpen(false)}>
          <div class="row">
            {Object.entries(PHRASES).map(([phrase, icon]) => (
              <PlainButton
                key={phrase}
                icon={icon ?? undefined}
                label={t(`talk.${phrase}`)}
                onClick={() => say(phrase as Phrase)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Bubble({ member }: { member: string }) {
  const talk = useSession().bubbles.value.find((each) => each.member === member);
  if (!talk) return null;
  const icon = PHRASES[talk.phrase];
  return (
    <span class="bubble" aria-hidden="true">
      {icon ? <Icon of={icon} /> : t(`talk.${talk.phrase}`)}
    </span>
  );
}
