/** Using a card, or a seat's code, on a device that is signed in already. */

import { useState } from "preact/hooks";
import type { PupilUpdate } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { formatList, isolate, t } from "../../i18n/words";
import type { Place } from "../../lib/class-places";
import { travel } from "../../lib/memory";
import { classPath } from "../../lib/page";
import type { Following } from "../../net/following";
import { Button, Entry, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { join, presentCard } from "./joining";
import { LARGEST_TEAM } from "./Team";

interface Props {
  pupil: Following<PupilUpdate>;
  place: Place;
}

/** A new page, so that nothing of the earlier pupil's goes on running. */
const startAs = (place: Place) => travel(classPath(place.code));

export function WhoIsHere(props: Props & { card: string; onClose(): void }) {
  const { pupil, place, card, onClose } = props;
  const { team } = pupil.update;
  const names = formatList(team.map(({ name }) => isolate(nickname(name))));
  return (
    <Dialog title={t("class.who")} stacked onClose={onClose}>
      <p>{t("class.who.now", { names })}</p>
      {team
        .filter(({ on_roster }) => !on_roster)
        .map(({ pupil: id, name }) => (
          <Button
            key={id}
            label={t("class.who.me", { name: isolate(nickname(name)) })}
            onClick={() => pupil.send({ type: "use_card", card, pupil: id }).then(onClose)}
          />
        ))}
      {team.length < LARGEST_TEAM && (
        <Button
          label={t("class.who.sharing", { names })}
          onClick={() => pupil.send({ type: "add_teammate", card }).then(onClose)}
        />
      )}
      <Button
        label={t("class.who.gone", { names, count: team.length })}
        onClick={() => join(place, { card }, place).then(startAs)}
      />
    </Dialog>
  );
}

function CodeDialog({ onClose, ...props }: Props & { onClose(): void }) {
  const [unclear, setUnclear] = useState<string | null>(null);
  async function present(card: string) {
    const place = await presentCard(props.place, card, props.place);
    if (!place) setUnclear(card);
    else if (place === props.place) onClose();
    else startAs(place);
  }
  if (unclear) return <WhoIsHere {...props} card={unclear} onClose={onClose} />;
  return (
    <Dialog title={t("class.have_card")} onClose={onClose}>
      <Entry secret label={t("class.card")} action={t("home.join")} onSubmit={present} />
    </Dialog>
  );
}

export function HaveCode({ class: name, ...props }: Props & { class?: string }) {
  return (
    <Opener class={name} label={t("class.have_card")}>
      {(close) => <CodeDialog {...props} onClose={close} />}
    </Opener>
  );
}
