import shop from "icon:shop";
import type { Stall } from "../../../generated/ten";
import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { Icon } from "../../../ui/Icon";
import { nameOf, say } from "../model/cards";
import type { TenPlay, TenTable } from "../model/controls";
import { Tile } from "./CardFace";

const LONG_SHELF = 8;

export function labelOf({ card, copies, price, points }: Stall): string {
  const label = say("market.stall", { card: nameOf(card), price, count: copies });
  return points ? say("market.stall_adds", { stall: label, count: points }) : label;
}

export function Market({ table, play }: { table: TenTable; play: TenPlay }) {
  const { market, step } = table.view;
  const shopping = table.awaited && step === "buy";
  const empty = market.every((row) => row.stalls.length === 0);
  const long = market.some((row) => row.stalls.length >= LONG_SHELF);
  return (
    <section class={classes("market", long && "has-long-shelf")} data-anchor="market">
      <h2>
        <Icon of={shop} />
        {say("market.title")} <small>{say(empty ? "market.empty" : "market.help")}</small>
      </h2>
      <div class="shelves">
        {market.map(({ colour, stalls }) => (
          <div key={colour} class="shelf" data-suit={colour}>
            {stalls.map((stall) => (
              <div key={stall.card} style={{ gridColumn: stall.price }}>
                <Piece
                  class={classes("stall", shopping && stall.obstacle && "barred")}
                  label={labelOf(stall)}
                  {...play.piece(`stall-${stall.card}`)}
                >
                  <Tile card={stall.card} />
                  {stall.copies > 1 && (
                    <span class="copies">{say("market.copies", { count: stall.copies })}</span>
                  )}
                  {!!stall.points && (
                    <span class="adds">{say("table.plus", { count: stall.points })}</span>
                  )}
                </Piece>
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
