import bat from "icon:bat";
import toad from "icon:frog";
import doctor from "icon:plague-doctor-profile";
import rat from "icon:rat";
import crow from "icon:raven";
import serpent from "icon:snake";
import flea from "icon:tick";
import type { GameComponents, GameView, Track } from "../../../generated/black-death";
import type { Sources } from "../../../table/game";

export interface Badge {
  emblem: string;
  colour: string;
  /** Which corners of its counter are square, clockwise from the top left. */
  corners: string;
}

export const GREY = "#77705f";
const EMBLEMS: Record<Track["emblem"], string> = { rat, flea, crow, toad, serpent, bat };
/** On the map an emblem is tiny, so each counter has an outline of its own too. */
const CORNERS: Record<Track["emblem"], string> = {
  rat: "0000",
  flea: "1111",
  crow: "1100",
  toad: "0011",
  serpent: "1010",
  bat: "0101",
};

/** For a player who has yet to choose a track. */
const UNDECIDED: Badge = { emblem: doctor, colour: GREY, corners: "0000" };

export const badgeOf = ({ emblem, colour }: Track): Badge => ({
  emblem: EMBLEMS[emblem],
  colour,
  corners: CORNERS[emblem],
});

export function seatBadge(view: GameView, seat: number, { components }: Sources): Badge {
  const track = (components as GameComponents).tracks[view.diseases[seat]?.track ?? -1];
  return track ? badgeOf(track) : UNDECIDED;
}
