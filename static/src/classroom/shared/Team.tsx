/** The pupils at this device, on the class's page and in a table's menu. */

import type { PupilUpdate } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { isolate, t } from "../../i18n/words";
import { type Place, signOutOf } from "../../lib/class-places";
import { classes } from "../../lib/classes";
import { travel } from "../../lib/memory";
import { classPath } from "../../lib/page";
import type { Following } from "../../net/following";
import { asRefused } from "../../net/http";
import { Button, Confirmed, Entry, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { isRemoved, type Who } from "./joining";

export const LARGEST_TEAM = 3;

interface Props {
  pupil: Following<PupilUpdate>;
}

function AddTeammate({ pupil }: Props) {
  const add = (who?: Who) => pupil.send({ type: "add_teammate", ...who });
  const { has_codes, club } = pupil.update;
  const label = t("class.add_teammate");
  if (!has_codes && !club) return <Button label={label} onClick={() => add()} />;
  return (
    <Opener label={label}>
      {(close) => (
        <Dialog title={label} stacked onClose={close}>
          {club && (
            <Entry
              label={t("class.name")}
              action={t("class.add")}
              onSubmit={(name) => add({ name }).then(close)}
            />
          )}
          {has_codes && (
            <Entry
              secret
              label={t("class.teammate_card")}
              action={t("class.add")}
              onSubmit={(card) => add({ card }).then(close)}
            />
          )}
          {!club && (
            <Button label={t("class.teammate_no_card")} onClick={() => add().then(close)} />
          )}
        </Dialog>
      )}
    </Opener>
  );
}

function NewName({ pupil, id, name: initial }: Props & { id: string; name: string }) {
  const spin = (name?: string) => pupil.send({ type: "spin", pupil: id, name });
  const label = t("class.spin");
  if (!pupil.update.club)
    return <Button icon="icon:rolling-dices" label={label} onClick={() => spin()} />;
  return (
    <Opener label={label}>
      {(close) => (
        <Dialog title={label} stacked onClose={close}>
          <Entry
            label={t("class.name")}
            initial={initial}
            action={t("common.save")}
            onSubmit={(name) => spin(name).then(close)}
          />
        </Dialog>
      )}
    </Opener>
  );
}

/** In a school, only the teacher takes someone out. */
export function DropOut({ pupil, class: name }: Props & { class?: string }) {
  const { club, tournament, sitting_out } = pupil.update;
  if (!club || !tournament || tournament.over || sitting_out) return null;
  return (
    <Confirmed
      class={name}
      label={t("class.sit_out")}
      warning={t("class.sit_out.warning")}
      onClick={() => pupil.send({ type: "sit_out" })}
    />
  );
}

export function Team({ pupil }: Props) {
  const { team } = pupil.update;
  return (
    <>
      <ul class={classes("team", team.length === 1 && "alone")}>
        {team.map(({ pupil: id, name, may_spin }) => (
          <li key={id} class="row">
            <bdi key={name}>{nickname(name)}</bdi>
            {may_spin && <NewName pupil={pupil} id={id} name={name} />}
            {team.length > 1 && (
              <Confirmed
                label={t("class.drop")}
                warning={t("class.drop.warning", { name: isolate(nickname(name)) })}
                onClick={() => pupil.send({ type: "drop_teammate", pupil: id })}
              />
            )}
          </li>
        ))}
      </ul>
      {team.length < LARGEST_TEAM && !pupil.update.tournament?.over && (
        <AddTeammate pupil={pupil} />
      )}
    </>
  );
}

export function NotMe({ pupil, place, class: name }: Props & { place: Place; class?: string }) {
  async function signOut() {
    await pupil.send({ type: "sign_out" }).catch((error) => {
      if (!asRefused(error).final) throw error;
    });
    if (!(await isRemoved(place))) signOutOf(place);
    travel(classPath(pupil.latest.value?.code ?? place.code));
  }
  return (
    <Confirmed
      class={name}
      label={t("class.not_me")}
      warning={t("class.not_me.warning")}
      onClick={signOut}
    />
  );
}
