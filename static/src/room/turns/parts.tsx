import type { Session } from "../../table/session";
import { keepSubscribed } from "../../ui/notices/subscription";
import { AuctionButton, ProxyBids } from "./ProxyBid";
import { RecapOrTable, WatchAgain } from "./RecapOrTable";
import { Recap } from "./recap";
import { TurnLength } from "./TurnLength";
import { TurnsMenu } from "./TurnsMenu";
import { Welcome, welcomeBack } from "./Welcome";
import { turnsLine } from "./WhileWaiting";
import "./turns.css";

/** Resolves when it is known whether the table begins with a recap. */
export function playByTurns(session: Session): Promise<void> {
  keepSubscribed();
  const recap = new Recap(session);
  const news = welcomeBack(session);
  session.turns.value = {
    line: (prompt) => turnsLine(session, prompt),
    recapping: () => recap.player.value !== null,
    offersRecap: () => recap.offered.value,
    WatchAgain: () => <WatchAgain recap={recap} />,
    Buttons: AuctionButton,
    TurnLength,
    Menu: (actions) => <TurnsMenu recap={recap} {...actions} />,
    Table: ({ children }) => (
      <>
        <RecapOrTable recap={recap}>{children}</RecapOrTable>
        <Welcome news={news} recap={recap} />
        <ProxyBids />
      </>
    ),
  };
  return recap.followReturns();
}
