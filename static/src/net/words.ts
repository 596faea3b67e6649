import { addMessages } from "../i18n/words";
import { insist } from "./http";

/** Fetches the words of a part of the table that is loaded on demand. */
export const fetchWords = (
  game: string,
  part:
    | "coach"
    | "debrief"
    | "ending"
    | "player"
    | "question"
    | "sharing"
    | "text"
    | "turns"
    | "tv",
) => insist<object>(`/games/${game}/${part}-words`, {}).then(addMessages);
