import type { GameAction, GameEvent, GameView } from "../../generated/ten-days";
import { mountRoom } from "../../room/mount";
import { Board } from "./Board";
import { BoardOption } from "./BoardOption";
import { say } from "./cards";
import { flights } from "./flights";
import { Score } from "./Score";
import { describe } from "./story";
import "./table.css";

mountRoom<GameView, GameAction, GameEvent>({
  Table: Board,
  Score,
  describe,
  flights,
  OptionEditor: BoardOption,
  scoreUnit: (count) => say("unit.cards", { count }),
});
