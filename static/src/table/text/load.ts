import { fetchWords } from "../../net/words";
import type { GameText } from "./contract";
import { Page } from "./Page";

export async function loadText(
  game: string,
  load: () => Promise<GameText<unknown, unknown, unknown>>,
) {
  // Moves are worded by the coach.
  const [read] = await Promise.all([load(), fetchWords(game, "text"), fetchWords(game, "coach")]);
  return { read, Page };
}
