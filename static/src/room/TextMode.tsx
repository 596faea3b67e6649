/** Switching to text mode. Its code and words are fetched when it is first wanted. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/words";
import { textMode } from "../lib/preferences";
import { asRefused } from "../net/http";
import { Play } from "../table/Play";
import { useSession } from "../table/session";

export function TextSwitch() {
  return (
    <button
      type="button"
      class="button text-switch"
      aria-pressed={textMode.on.value}
      onClick={() => textMode.set(!textMode.on.value)}
    >
      {t("menu.text_mode")}
    </button>
  );
}

export function TableOrText() {
  const session = useSession();
  const [Text, setText] = useState<ComponentType | null>(null);
  const { text } = session.gameTable;
  const wanted = textMode.on.value && text;
  useEffect(() => {
    if (!wanted || Text) return;
    import("../table/text/load")
      .then(({ loadText }) => loadText(session.game.id, wanted))
      .then(
        (loaded) => setText(() => loaded),
        (error) => {
          textMode.on.value = false;
          session.tell(asRefused(error).message);
        },
      );
  }, [wanted]);
  if (!wanted) return <Play />;
  return Text ? <Text /> : <p role="status">{t("common.loading")}</p>;
}
