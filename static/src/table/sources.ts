import type { Sources } from "./game";
import type { Session } from "./session";

export const sourcesOf = ({ game, update }: Session): Sources => ({
  components: game.components,
  texts: update.room.texts,
});
