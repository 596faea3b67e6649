import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import type { LogLine } from "../../table/game";
import { Avatar } from "../../table/pieces/Avatar";
import { SessionContext } from "../../table/session";
import { PlainButton } from "../../ui/buttons";
import { linesAt } from "./lines";
import { usePlayer } from "./player";

interface EntryProps {
  at: number;
  lines: LogLine[];
  current?: boolean;
  jump(at: number): void;
}

function Entry({ at, lines, current, jump }: EntryProps) {
  return (
    <button
      type="button"
      data-at={at}
      aria-current={current ? "step" : undefined}
      // One stop for the Tab key, and not hundreds.
      tabIndex={current ? 0 : -1}
      onClick={() => jump(at)}
    >
      {lines.map(({ text, seat, major }, index) => (
        <span key={index} class={classes("line", major && "major")}>
          {seat !== undefined && <Avatar seat={seat} />}
          <span>{text}</span>
        </span>
      ))}
    </button>
  );
}

function walk(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const to = { ArrowUp: from.previousElementSibling, ArrowDown: from.nextElementSibling }[
    event.key
  ];
  if (!(to instanceof HTMLElement)) return;
  event.preventDefault();
  to.focus();
}

/** The log around the moment on show. Each entry leads to its own. */
export function Story({ onJump }: { onJump?: () => void }) {
  const [player, { at, stretch, viewpoint }] = usePlayer();
  function jump(to: number) {
    player.jump(to);
    onJump?.();
  }
  // Made once for a stretch, so that a step draws two entries again and not all of them.
  const entries = useMemo(
    () =>
      stretch.told
        .map((told, index) => {
          const own = stretch.first + index;
          return { at: own, lines: linesAt(player, own, told, viewpoint), jump };
        })
        .filter(({ lines }) => lines.length > 0)
        .map((props) => ({ props, drawn: <Entry key={props.at} {...props} /> })),
    [stretch],
  );
  const current = entries.filter(({ props }) => props.at <= at).at(-1);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After a surrounding dialog has opened: until then there is nothing to scroll.
    queueMicrotask(() => {
      const [log, entry] = [
        list.current,
        list.current?.querySelector<HTMLElement>("[aria-current]"),
      ];
      if (log && entry) log.scrollTop = entry.offsetTop - log.clientHeight / 3;
    });
  }, [current]);

  const more = (label: string, to: number) => (
    <PlainButton label={t(label)} onClick={() => player.jump(to)} />
  );
  const beyond = stretch.first + stretch.told.length;
  return (
    <SessionContext.Provider value={player.ending}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys are its buttons' */}
      <div ref={list} class="log story" onKeyDown={walk}>
        {stretch.first > 0 && more("replay.earlier", stretch.first - 1)}
        {entries.map((entry) =>
          entry === current ? <Entry key={entry.props.at} {...entry.props} current /> : entry.drawn,
        )}
        {beyond <= player.reel.last && more("replay.later", beyond)}
      </div>
    </SessionContext.Provider>
  );
}
