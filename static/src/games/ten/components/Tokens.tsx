import type { SeatView } from "../../../generated/ten";
import { Ticker } from "../../../table/pieces/Ticker";
import { purseInWords } from "../model/labels";

export const Token = () => <span class="token" />;
/** Where a token could be, or would have been. */
export const TokenGap = () => <span class="token gap" />;
export const BustToken = () => <span class="token bust" />;

/** A seat's tokens of both kinds, as two counts. */
export function TokenCounts({ player }: { player: SeatView }) {
  return (
    <span class="token-counts" role="img" aria-label={purseInWords(player)}>
      <span class="strip">
        <Token />
        <Ticker value={player.tokens} />
      </span>
      <span class="strip">
        <BustToken />
        <Ticker value={player.bust_tokens} />
      </span>
    </span>
  );
}
