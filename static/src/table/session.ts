/** One member's live view of one room. */

import { batch, type Signal, signal } from "@preact/signals";
import {
  type ComponentChild,
  type ComponentChildren,
  type ComponentType,
  createContext,
} from "preact";
import { useContext } from "preact/hooks";
import type { AnyRoomEvent, Command, Person, RoomGame, Talk, Update } from "../generated/wire";
import { shownName } from "../i18n/names";
import { isolate, t } from "../i18n/words";
import { afterTheTable } from "../lib/frames";
import { type Remembered, updateRoom } from "../lib/memory";
import { onBigScreen } from "../lib/page";
import { type Press, presses } from "../lib/presses";
import { Connection } from "../net/connection";
import { asRefused, insist } from "../net/http";
import { rememberNext } from "../net/rooms";
import { spendPress } from "../ui/repeats";
import { fly } from "./flights";
import type { AnyGameTable, People, Sources } from "./game";
import { theatreOf } from "./theatre/live";

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type RoomCommand = WithoutId<Command>;
export interface Logged {
  key: number;
  version: number;
  event: { kind: string };
}

/** What a class adds to one of its rooms. Its code is loaded for those rooms alone. */
export interface Lesson {
  /** The dashboard for the teacher, and the class's own page for a pupil. */
  home: string;
  Bar: ComponentType;
  Menu: ComponentType<{ onClose(): void }>;
  /** Below the results: what happens next. */
  Onwards: ComponentType;
  /** Remembers how far this browser has seen. */
  keep(room: Remembered): void;
}

/** What several people on one device add to a room. Its code is loaded for those devices alone. */
export interface Sharing {
  /** Takes each update first, and returns as much of it as may be shown. */
  screen(update: Update): Update;
  /** Names the player whose command it is. */
  sign(command: RoomCommand): RoomCommand;
  /** The prompt line while nobody's hand is on show. */
  cover(prompt: string): [text: string, buttons: ComponentChildren] | null;
  /** Beside the prompt of someone who has only asked for a look. */
  Hide: ComponentType;
  /** In the top bar: anyone on the device may ask for it. */
  Call: ComponentType;
  /** In the menu, in place of one person's choices. */
  Menu: ComponentType<MenuActions>;
}

export interface MenuActions {
  /** Shows a dialog in place of the menu. */
  open(dialog: ComponentChild): void;
  close(): void;
}

/** The prompt line. */
export type Line = [text: string, buttons: ComponentChildren, smallPrint?: string];

/** What playing by turns adds to a room. Its code is loaded for those rooms alone. */
export interface ByTurns {
  /** While someone else is awaited, and in a pause. */
  line(prompt: string): Line | null;
  /** Beside the prompt of the viewer's own move. */
  Buttons: ComponentType;
  /** Goes round the live table, and shows a recap in its place. */
  Table: ComponentType<{ children: ComponentChildren }>;
  recapping(): boolean;
  offersRecap(): boolean;
  WatchAgain: ComponentType;
  TurnLength: ComponentType;
  Menu: ComponentType<MenuActions>;
}

const LOG_LENGTH = 300;
const BUBBLE_MS = 4000;

let logged = 0;
export const logEntry = (event: { kind: string; version: number }): Logged => ({
  key: logged++,
  version: event.version,
  event,
});

export const isRoomEvent = (event: { kind: string }): event is AnyRoomEvent =>
  event.kind.startsWith("room.");

/** The plates show who is away and who stands in as host. A phone that sleeps would fill the log. */
function withoutComingsAndGoings<E extends { kind: string; version: number }>(events: E[]) {
  const passing = events.filter(({ kind }) => kind === "room.away" || kind === "room.back");
  return events.filter((event) => !passing.some(({ version }) => version === event.version));
}

export const awaits = ({ prompt }: Update): boolean =>
  prompt?.offers.some((offer) => !offer.anytime) ?? false;

/** The seats of whoever is at this device. */
export const ownSeats = ({ device, seat }: Update): number[] =>
  device?.seats ?? (seat === null ? [] : [seat]);

/** Changes when the prompt line has something new to ask of the viewer. */
const asked = (update: Update) => [update.status, update.prompt?.id, awaits(update)].join();

export class Session {
  readonly connection: Connection<Update>;
  readonly latest = signal<Update | null>(null);
  readonly log = signal<Logged[]>([]);
  /** The log as it is shown, which is a moment behind the table. */
  readonly told = signal<Logged[]>([]);
  readonly bubbles = signal<Talk[]>([]);
  /** Why the last thing that was tried did not work. It has no time limit, for slow readers. */
  readonly note = signal<string | null>(null);
  /** A move has been sent, and the table has yet to show it. */
  readonly moving = signal(false);
  /** The version after which things happened while nobody was looking. */
  readonly missedSince = signal<number | null>(null);
  /** The player has asked for a hint, and it is on its way or on show. */
  readonly hinting = signal(false);
  /** The move of the hint that is on show, and the things that the table wants pressed for it. */
  readonly hinted = signal<unknown>(null);
  readonly hintMarks = signal<string[]>([]);
  /** The viewer's move, or what they have picked up, needs more than their hand. */
  readonly needsBoard = signal(true);
  readonly sharing = signal<Sharing | null>(null);
  readonly turns = signal<ByTurns | null>(null);
  /** By turns: the viewer has not watched the changes after a version. A recap clears it. */
  readonly unwatched = signal<{ after: number; lastPress: Press } | null>(null);
  /** Plays the sounds and scenes of events that have just happened. */
  readonly theatre = theatreOf(this);
  /** When the latest update came, by `performance.now()`. Its clocks count from then. */
  receivedAt = 0;
  private names = new Map<string, string>();
  private readonly described: Signal<RoomGame>;
  private readonly tellSoon = afterTheTable(() => (this.told.value = this.log.value));
  private movedOn: string | null = null;

  constructor(
    readonly room: Remembered,
    game: RoomGame,
    readonly link: string,
    readonly gameTable: AnyGameTable,
    readonly lesson: Lesson | null = null,
  ) {
    this.described = signal(game);
    this.connection = new Connection(`/rooms/${room.code}`, room.token, (update, seen, live) =>
      batch(() => this.receive(this.sharing.value?.screen(update) ?? update, seen, live)),
    );
    document.addEventListener("visibilitychange", () => this.markSeen(true));
    addEventListener("click", () => this.tell(null), true);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.tell(null));
  }

  get update(): Update {
    const update = this.latest.value;
    if (!update) throw new Error("The room has not arrived yet");
    return update;
  }

  get game(): RoomGame {
    return this.described.value;
  }

  /** Null in a live game, and until its code has come. */
  get byTurns(): ByTurns | null {
    return this.latest.value?.room.settings.by_turns ? this.turns.value : null;
  }

  /** A session with no connection, on which the past of this one's table can be drawn. */
  standIn(): Session {
    const { code, game } = this.room;
    const other = new Session({ code, game, token: "" }, this.game, this.link, this.gameTable);
    other.names = this.names;
    return other;
  }

  /** Whether a member is at this device. */
  isHere(other: string | null): boolean {
    const { device, member } = this.update;
    return (device?.people ?? [member]).includes(other ?? "");
  }

  get hosting(): boolean {
    return this.isHere(this.update.room.host);
  }

  /** Hosting only while the room's owner is away, which allows less. */
  get standingIn(): boolean {
    const { host, owner } = this.update.room;
    return this.hosting && owner !== null && owner !== host;
  }

  /** Whether this member may remove or rename another. */
  hostsOver(other: string): boolean {
    return this.hosting && !(this.standingIn && other === this.update.room.owner);
  }

  /** Those who are away may never return. Only the host, who can remove them, sees them. */
  get spectators(): Person[] {
    return this.update.room.spectators.filter(({ away }) => this.hosting || !away);
  }

  get people(): People {
    const { seat, room } = this.update;
    return { seat, name: (index) => isolate(shownName(room.seats[index])) };
  }

  get sources(): Sources {
    return { components: this.game.components, texts: this.update.room.texts };
  }

  nameOf(member: string | null): string {
    return isolate(this.names.get(member ?? "") ?? t("common.someone"));
  }

  team(seat: number): number {
    return this.gameTable.team?.(seat, this.update.room.seats.length) ?? seat;
  }

  /** Send a command; a refusal is shown as the note. Resolves to whether it was accepted. */
  async send(command: RoomCommand): Promise<boolean> {
    spendPress();
    this.tell(null);
    try {
      await this.connection.send(this.sharing.value?.sign(command) ?? command);
      return true;
    } catch (error) {
      this.tell(asRefused(error).message);
      return false;
    }
  }

  async act(action: unknown): Promise<void> {
    const { prompt } = this.update;
    if (!prompt || this.moving.value) return;
    this.moving.value = true;
    this.movedOn = prompt.id;
    const accepted = await this.send({
      type: "act",
      prompt: prompt.id,
      action: { ...Object(action) },
    });
    // When polling, the answer can come before the update that shows the move.
    if (!accepted) this.moving.value = false;
  }

  tell(note: string | null): void {
    this.note.value = note;
  }

  private receive(update: Update, seen: number, live: boolean): void {
    const { room } = update;
    const fresh = this.latest.value !== null && !update.reset;
    const sent = update.events as { kind: string; version: number }[];
    const events = withoutComingsAndGoings(sent.filter((event) => event.version > seen));
    for (const person of [...room.seats, ...room.spectators]) {
      this.names.set(person.member, shownName(person));
    }
    if (room.next && !room.in_class && !onBigScreen) rememberNext(this.room, room.next);
    // What a recap is going to play is not played twice.
    const forRecap = !!this.byTurns && (!live || this.byTurns.recapping());
    if (fresh && !forRecap) this.perform(events);
    if (this.latest.value?.room.pack?.id !== room.pack?.id) this.followPack(room.pack?.id);
    this.receivedAt = performance.now();
    batch(() => {
      const lines = events.map(logEntry);
      this.log.value = [...(fresh ? this.log.value : []), ...lines].slice(-LOG_LENGTH);
      if (fresh && live && !forRecap) this.theatre(lines);
      if (fresh) this.tellSoon();
      else this.told.value = this.log.value;
      if (!this.latest.value || asked(this.latest.value) !== asked(update)) this.tell(null);
      this.latest.value = update;
      if (update.prompt?.id !== this.movedOn) this.moving.value = false;
      this.markSeen(!fresh, live);
    });
  }

  private async followPack(pack: string | undefined): Promise<void> {
    const game = await insist<RoomGame>(`/rooms/${this.room.code}/game`, {}, 30).catch(() => null);
    if (game && this.latest.value?.room.pack?.id === pack) this.described.value = game;
  }

  private perform(events: { kind: string }[]): void {
    const gameEvents = events.filter((event) => !isRoomEvent(event));
    fly(gameEvents.flatMap((event) => this.gameTable.flights(event, this.people) ?? []));
    for (const event of events.filter(isRoomEvent)) {
      if (event.kind !== "room.talk") continue;
      const keep = (talk: Talk) => talk !== event;
      this.bubbles.value = [event, ...this.bubbles.value];
      setTimeout(() => (this.bubbles.value = this.bubbles.value.filter(keep)), BUBBLE_MS);
    }
  }

  private markSeen(returning: boolean, live = false): void {
    const version = this.latest.value?.version;
    if (document.hidden || !version || this.connection.shutOut.value) return;
    const { seen } = this.room;
    if (returning) this.missedSince.value = seen && seen < version ? seen : null;
    if ((returning || !live) && this.update.room.settings.by_turns && seen !== version) {
      this.unwatched.value ??= { after: seen ?? 0, lastPress: presses.latest };
    }
    this.room.seen = version;
    (this.lesson?.keep ?? updateRoom)(this.room);
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("Not inside a room");
  return session;
}
