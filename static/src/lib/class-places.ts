/** Who this browser is in each class. A class's tables are remembered here and nowhere else. */
import { recall, recallAll, remember, settleAt, travel } from "./memory";
import { classPath, roomPath } from "./page";
import { notePupil, notePupilLeft } from "./person";
import { startAfresh, tellOtherTabs, whenToldOf } from "./sign-out";

export interface Place {
  code: string;
  token: string;
  /** The class's own, by which it is known under a code that this browser has not heard of. */
  id?: string;
  /** The codes that the class had while this browser was in it. */
  earlierCodes: string[];
  /** The tables that it was sent to, each with the last version that was on screen. */
  rooms: Record<string, number>;
  keptAt: number;
  /** The token opens one pupil's homework, and is no device of the class. */
  homework?: true;
  /** It is a club night's, whose players are grown-ups at their own phones. */
  club?: true;
}

const keyOf = (code: string) => `class.${code}`;
const homeworkKey = (id?: string) => `homework.${id}`;
const places = () => recallAll<Place>("class.").sort((a, b) => b.keptAt - a.keptAt);
const everyPlace = () => [...places(), ...recallAll<Place>("homework.")];
const stored = ({ token }: Place) => everyPlace().find((place) => place.token === token);

export const homeworkPath = (code: string) => `${classPath(code)}/homework`;
export const homeworkIn = (id: string) => recall<Place>(homeworkKey(id));
export const forgetHomework = (id?: string) => remember(homeworkKey(id), null);

export const placeIn = (code: string, id?: string) =>
  recall<Place>(keyOf(code)) ??
  places().find((place) => place.earlierCodes.includes(code) || (id && place.id === id));
export const placeAt = (room: string) => everyPlace().find((place) => room in place.rooms);

export function keepPlace(place: Place): void {
  const key = place.homework ? homeworkKey(place.id) : keyOf(place.code);
  remember(key, { ...place, keptAt: Date.now() });
  if (!place.club) notePupil("stays");
}

/** `typed` is the code that led here, which on an old card is not the class's present one. */
export function takePlace(
  code: string,
  token: string,
  typed: string,
  id?: string,
  club?: boolean,
): Place {
  const earlierCodes = typed === code ? [] : [typed];
  const place: Place = {
    code,
    token,
    id,
    earlierCodes,
    rooms: {},
    keptAt: 0,
    club: club || undefined,
  };
  if (!club) notePupil("joins");
  keepPlace(place);
  // On a shared computer it would be the last pupil's.
  forgetHomework(id);
  settleAt();
  return place;
}

export function forgetPlace(place: Place): void {
  const own = stored(place);
  if (own) remember(keyOf(own.code), null);
  if (own) forgetHomework(own.id);
  settleAt();
}

export function signOutOf(place: Place): void {
  if (!place.club) notePupilLeft();
  forgetPlace(place);
  tellOtherTabs(place.token);
}

/** The server closes the pupil's other tabs too, but not one that is offline or shows a replay. */
export function reloadOnSignOut(place: Place): void {
  whenToldOf(place.token, () => {
    forgetPlace(place);
    startAfresh();
  });
}

export function markSeen(place: Place, room: string, version: number): void {
  const own = stored(place);
  if (own) keepPlace({ ...own, rooms: { ...own.rooms, [room]: version } });
}

export function goToTable(place: Place, room: string): void {
  const own = stored(place) ?? place;
  keepPlace({ ...own, rooms: { [room]: 0, ...own.rooms } });
  travel(roomPath(room));
}

export function followCode(place: Place, code: string): void {
  const own = stored(place);
  // Someone else may have joined on this laptop with the new code, and stays who they are.
  if (!own || recall(keyOf(code))) return;
  remember(keyOf(own.code), null);
  keepPlace({ ...own, code, earlierCodes: [...own.earlierCodes, own.code] });
  settleAt();
}
