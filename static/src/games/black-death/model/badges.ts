import type { GameComponents, GameView, Track } from "../../../generated/black-death";
import type { Sources } from "../../../table/game";

export interface Badge {
  emblem: string;
  colour: string;
  /** Which corners of its counter are square, clockwise from the top left. */
  corners: string;
}

export const GREY = "#77705f";
const EMBLEMS: Record<Track["emblem"], string> = {
  rat: "icon:rat",
  flea: "icon:tick",
  crow: "icon:raven",
  toad: "icon:frog",
  serpent: "icon:snake",
  bat: "icon:bat",
};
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
const UNDECIDED: Badge = { emblem: "icon:plague-doctor-profile", colour: GREY, corners: "0000" };

export const badgeOf = ({ emblem, colour }: Track): Badge => ({
  emblem: EMBLEMS[emblem],
  colour,
  corners: CORNERS[emblem],
});

export function seatBadge(view: GameView, seat: number, { components }: Sources): Badge {
  const track = (components as GameComponents).tracks[view.diseases[seat]?.track ?? -1];
  return track ? badgeOf(track) : UNDECIDED;
}
