import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { story } from "../frame/Log";
import { type Logged, type Session, useSession } from "../session";
import { type Line, sentences } from "./contract";

const NEWS_MS = 15_000;
const LATEST_EVENTS = 80;

interface Props {
  aside?(event: unknown): Line;
}

const linesOf = (session: Session, entries: Logged[], { aside }: Props) =>
  story(session, entries.slice(-LATEST_EVENTS)).map((line) => ({
    ...line,
    text: sentences(line.text, aside?.(line.event)),
  }));

/** Reads out each new line. It empties itself, so that nobody meets the story twice on the page. */
export function News(props: Props) {
  const session = useSession();
  const { version } = session.update;
  const [heard, setHeard] = useState(version);
  useEffect(() => {
    const timer = setTimeout(() => setHeard(version), NEWS_MS);
    return () => clearTimeout(timer);
  }, [version]);
  const fresh = session.log.value.filter((entry) => entry.version > heard);
  return (
    <div class="unseen" role="log" aria-relevant="additions">
      {linesOf(session, fresh, props).map(({ key, text }) => (
        <div key={key}>{text}</div>
      ))}
    </div>
  );
}

/** Newest first, since a listener starts at the heading. */
export function History(props: Props) {
  const session = useSession();
  const lines = linesOf(session, session.log.value, props).reverse();
  const since = session.missedSince.value;
  const lastSeen = since !== null && lines.find((line) => line.version <= since);
  return (
    <section>
      <h2>{t("text.history")}</h2>
      <ul>
        {lines.map((line, index) => (
          <Fragment key={line.key}>
            {line === lastSeen && index > 0 && <li>{t("text.seen")}</li>}
            <li>{line.text}</li>
          </Fragment>
        ))}
      </ul>
    </section>
  );
}
