import type { ShownRating } from "../../generated/wire";
import { keepOrder, t } from "../../i18n/words";

/** With no mark between the thousands, as ratings are always written. */
export const ratingText = ({ value, provisional }: ShownRating) =>
  provisional ? t("player.rating.provisional", { rating: String(value) }) : String(value);

export const changeText = (change: number) => keepOrder(change < 0 ? `−${-change}` : `+${change}`);
