/** Switching to text mode. Its code and words are fetched when it is first wanted. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/words";
import { textMode } from "../lib/preferences";
import { asRefused } from "../net/http";
import { Play } from "../table/Play";
import { useSession } from "../table/session";
import type { loadText } from "../table/text/load";
import { PlainButton } from "../ui/buttons";

export function TextSwitch() {
  return (
    <PlainButton
      label={t("menu.text_mode")}
      class="text-switch"
      aria-pressed={textMode.on.value}
      onClick={() => textMode.set(!textMode.on.value)}
    />
  );
}

export function useTextMode() {
  const session = useSession();
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof loadText>> | null>(null);
  const { text } = session.gameTable;
  const wanted = textMode.on.value && text;
  useEffect(() => {
    if (!wanted || loaded) return;
    import("../table/text/load")
      .then(({ loadText }) => loadText(session.game.id, wanted))
      .then(setLoaded, (error) => {
        textMode.on.value = false;
        session.tell(asRefused(error).message);
      });
  }, [wanted]);
  return { wanted, loaded };
}

export const LoadingText = () => <p role="status">{t("common.loading")}</p>;

export function TableOrText() {
  const { wanted, loaded } = useTextMode();
  if (!wanted) return <Play />;
  return loaded ? <loaded.Page read={loaded.read} /> : <LoadingText />;
}
