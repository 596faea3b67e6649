import { t } from "../../i18n/words";
import { Button } from "../attempts";
import { ask } from "./on-demand";

export function NotYouButton({ game, class: look }: { game: string; class?: string }) {
  return <Button class={look} label={t("home.not_you")} onClick={() => ask("NotYou", game)} />;
}
