import type { ComponentChildren } from "preact";
import { formatDate, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { recallRoom } from "../../lib/memory";
import { invited, roomPath } from "../../lib/page";
import { dismissGivenAway, placeByKey } from "../../net/player";
import { leaveRoom } from "../../net/rooms";
import { isLate, timeInWords } from "../../table/frame/deadline";
import { Confirmed } from "../../ui/attempts";
import { Link } from "../../ui/Link";
import { groupOf, type Listed, namesAt, rivalsIn, standing } from "./listing";

export function Cover({ game, children }: { game: string; children: ComponentChildren }) {
  return (
    <>
      <img src={document.querySelector<HTMLImageElement>(`#cover-${game}`)?.src} alt="" />
      <span class="about">
        <strong>{t(`${game}.name`)}</strong>
        {children}
      </span>
    </>
  );
}

function warning({ place, people, status }: Listed): string {
  if (place === "given_away") return t("my.leave.given_away");
  if (people > 1) return t("my.leave.shared");
  const inPlay = place === "seat" && status !== "lobby";
  return t(inPlay ? "menu.resign.confirm" : "menu.leave.confirm");
}

async function leave(game: Listed): Promise<void> {
  const place = recallRoom(game.code) ?? (await placeByKey(game));
  if (place) await leaveRoom(place);
  if (game.place === "given_away") dismissGivenAway(game.code);
}

export function GameLine({ game, onLeft }: { game: Listed; onLeft?(): void }) {
  const { code, invite, seat, left_ms: left = null, changed_at } = game;
  const [group, rivals] = [groupOf(game), rivalsIn(game)];
  const over = group === "finished";
  const review = `${invited(`${roomPath(code)}/replay`, invite)}#review=${seat}`;
  return (
    <li class={classes("panel strip", group)}>
      <Link class="strip opens" href={invited(roomPath(code), invite)}>
        <Cover game={game.game}>
          <span class="row">
            <span class={group === "yours" ? "tag urgent" : "standing"}>{standing(game)}</span>
            {left !== null && (
              <span class={classes("tag", game.your_turn && isLate(left, true) && "alarm")}>
                {t("my.time_left", { time: timeInWords(Math.ceil(left / 60_000)) })}
              </span>
            )}
          </span>
          <span class="hint clipped">
            {rivals.length > 0 && `${t("my.with", { names: namesAt(game, rivals) })} · `}
            <bdi>{over && changed_at ? formatDate(changed_at) : code}</bdi>
          </span>
        </Cover>
      </Link>
      {over && seat !== null && (
        <Link class="button review" href={review}>
          {t("end.review")}
        </Link>
      )}
      {!over && (
        <Confirmed
          class="quiet"
          icon="icon:cancel"
          label={t("my.leave", { game: t(`${game.game}.name`), code })}
          warning={warning(game)}
          onClick={() => leave(game).then(onLeft)}
        />
      )}
    </li>
  );
}
