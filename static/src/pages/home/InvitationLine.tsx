import type { Invitation, Membership } from "../../generated/wire";
import { isolate, t } from "../../i18n/words";
import { remember, rememberRoom } from "../../lib/memory";
import { ownName } from "../../lib/person";
import { asPlayer, noteKeyed } from "../../net/player";
import { goTo } from "../../net/rooms";
import { timeInWords } from "../../table/frame/deadline";
import { Button, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { NameForm } from "../../ui/NameForm";
import { Cover } from "./GameLine";
import { namesAt } from "./listing";

async function accept({ code, game }: Invitation, name: string): Promise<void> {
  const { token } = await asPlayer<Membership>(`/invitations/${code}`, { body: { name } });
  const room = { code, game, token };
  rememberRoom(room);
  noteKeyed(token);
  remember("name", name);
  goTo(room);
}

export function InvitationLine({ to, onDeclined }: { to: Invitation; onDeclined(): void }) {
  const [name, label] = [ownName(), t("join.play")];
  const time = timeInWords(Math.round((to.turn_seconds ?? 0) / 60));
  const decline = () => asPlayer(`/invitations/${to.code}`, { method: "DELETE" }).then(onDeclined);
  return (
    <li class="panel invited yours">
      <div class="strip opens">
        <Cover game={to.game}>
          <span class="standing">{t("my.invited", { name: isolate(to.name) })}</span>
          <span class="hint">
            {to.by_turns ? t("my.invited.by_turns", { time }) : t("my.invited.live")}
            {to.names.length > 1 && ` · ${t("my.with", { names: namesAt(to) })}`}
          </span>
        </Cover>
      </div>
      <div class="row">
        {name ? (
          <Button class="primary" label={label} onClick={() => accept(to, name)} />
        ) : (
          <Opener class="primary" label={label}>
            {(close) => (
              <Dialog title={t(`${to.game}.name`)} onClose={close}>
                <NameForm action={label} onSubmit={(typed) => accept(to, typed)} />
              </Dialog>
            )}
          </Opener>
        )}
        <Button label={t("my.decline")} onClick={decline} />
      </div>
    </li>
  );
}
