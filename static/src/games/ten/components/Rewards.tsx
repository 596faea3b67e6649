import type { ComponentChildren } from "preact";
import type { Reward } from "../../../generated/ten";
import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { say } from "../model/cards";
import type { TenPlay, TenTable } from "../model/controls";
import { Tile } from "./CardFace";
import { Token, TokenGap } from "./Tokens";

interface Terms {
  gain: string;
  rest: string;
  goods: ComponentChildren;
}

export function numbersTerms({ collected, points, tokens }: Reward): Terms {
  const most = Math.max(...tokens);
  return {
    gain: say("reward.points", { count: points }),
    rest: most ? say("reward.others_gain", { count: most }) : say("reward.then_shop"),
    goods: collected.map((card, index) => (
      <span key={index}>
        <Tile card={card} />
      </span>
    )),
  };
}

export function currencyTerms(
  { to_market, tokens }: Reward,
  turn: number,
  currency: number,
): Terms {
  const gain = tokens[turn] ?? 0;
  const count = to_market.length;
  return {
    gain: currency && !gain ? say("reward.no_room") : say("reward.tokens", { count: gain }),
    rest: count ? say("reward.to_market", { count }) : say("reward.no_shopping"),
    goods: Array.from({ length: currency }, (_, index) => (
      <span key={index}>{index < gain ? <Token /> : <TokenGap />}</span>
    )),
  };
}

function Prize(props: { play: TenPlay; type: "take_numbers" | "take_currency"; terms?: Terms }) {
  const { play, type, terms } = props;
  const title = say(`reward.${type}`);
  return (
    <Piece
      class={classes("reward", type, !terms && "bare")}
      label={terms ? say("reward.label", { title, gain: terms.gain, rest: terms.rest }) : title}
      {...play.piece(type)}
    >
      <span class="reward-title">{title}</span>
      <span class="closing-up">{terms?.goods}</span>
      <strong>{terms?.gain}</strong>
      <small>{terms?.rest ?? say(`reward.${type}.help`)}</small>
    </Piece>
  );
}

/** The two ways to stop, each with what it would give to the player on turn. */
export function Rewards({ table, play }: { table: TenTable; play: TenPlay }) {
  const { rewards, turn, tableau } = table.view;
  const numbers = rewards ? numbersTerms(rewards.numbers) : undefined;
  const currency = rewards ? currencyTerms(rewards.currency, turn, tableau.currency) : undefined;
  return (
    <div class="rewards">
      <Prize play={play} type="take_numbers" terms={numbers} />
      <Prize play={play} type="take_currency" terms={currency} />
    </div>
  );
}
