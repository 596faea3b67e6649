/** What a `Player` plays: a finished game, or the moves that were made while someone was away. */
import type { Moment, RoomInfo, Update } from "../../generated/wire";

export const STEP_MS = 1100;

export type Viewpoint = number | "spectator" | "open";
export type Told = { kind: string }[];

/** The events of some moments in a row, from the moment `first` on. */
export interface Stretch {
  first: number;
  told: Told[];
}

export interface Footage {
  last: number;
  /** The room at the last moment. */
  end: Update;
  /** The people, as they are drawn at every moment. */
  room: RoomInfo;
  /** Whether the big moments are staged. At a brisk pace they would hide the moves after them. */
  withScenes: boolean;
  moment(at: number, viewpoint: Viewpoint): Promise<Moment | null>;
  stretch(at: number, viewpoint: Viewpoint): Promise<Stretch>;
}

export const seatOf = (viewpoint: Viewpoint) => (typeof viewpoint === "number" ? viewpoint : null);
