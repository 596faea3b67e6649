/** The teacher's live view of one class. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type {
  Nicknamed,
  PupilInfo,
  TableProgress,
  TeacherUpdate,
  Wanted,
} from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { formatList, isolate, t } from "../../i18n/words";
import { save } from "../../lib/files";
import { nameMatches } from "../../lib/name-search";
import { Following, watchProgress } from "../../net/following";
import { exchange, request } from "../../net/http";
import { sendOnce } from "../../net/rooms";
import type { RoomCommand } from "../../table/session";
import { stageOf } from "../shared/stage";

// Cards for two hundred pupils, or a workbook, take a busy server a while.
const PAPERWORK_MS = 60_000;
const byName = new Intl.Collator(document.documentElement.lang, { numeric: true });

const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
export const TIME_ZONE = timeZone && timeZone !== "Etc/Unknown" ? timeZone : "UTC";

export const BLANK_DRAFT = {
  question: "",
  choices: ["", "", "", ""],
  right: null as number | null,
};

export class Desk extends Following<TeacherUpdate> {
  readonly progress = watchProgress(this);
  /** Not remembered, since the next time this screen may be on the wall. */
  readonly namesShown = signal(false);
  /** The question being written and the next exit ticket, which outlast a dialog or a tab. */
  readonly draft = signal(BLANK_DRAFT);
  readonly ticket = signal<{ text: string; wanted: Wanted }[]>([]);
  readonly homeworkChanges = signal(0);

  /** Null until the tables of the present round have been heard of. */
  get tables(): TableProgress[] | null {
    const progress = this.progress.value;
    return progress?.round === this.update.round ? progress.tables : null;
  }

  /** No game is going on, so a round may start. */
  get betweenRounds(): boolean {
    return ["lobby", "finished"].includes(stageOf(this.update, this.progress.value));
  }

  get present() {
    return this.update.devices.filter((device) => !device.away && !device.sitting_out);
  }

  get hasRoster(): boolean {
    return this.update.pupils.some((pupil) => pupil.real_name);
  }

  get paperwork() {
    return { token: this.token, signal: AbortSignal.timeout(PAPERWORK_MS) };
  }

  realName({ pupil }: Nicknamed): string | null {
    if (!this.namesShown.value) return null;
    return this.update.pupils.find((each) => each.pupil === pupil)?.real_name ?? null;
  }

  name(pupil: Nicknamed): string {
    return isolate(this.realName(pupil) ?? nickname(pupil.name));
  }

  names(pupils: Nicknamed[]): string {
    return formatList(pupils.map((pupil) => this.name(pupil)));
  }

  /** Two pupils may have one real name. */
  bothNames(pupil: Nicknamed): string {
    const names = { name: this.name(pupil), nickname: isolate(nickname(pupil.name)) };
    return this.realName(pupil) ? t("desk.pupil.both_names", names) : names.name;
  }

  /** By the names that are on show, and in their order. */
  find(wanted: string): PupilInfo[] {
    return this.update.pupils
      .map((pupil) => ({
        pupil,
        label: `${this.realName(pupil) ?? ""} ${nickname(pupil.name)}`.trim(),
      }))
      .filter(({ label }) => nameMatches(label, wanted))
      .sort((a, b) => byName.compare(a.label, b.label))
      .map(({ pupil }) => pupil);
  }

  post<T>(path: string, body: object = {}): Promise<T> {
    return request<T>(this.path + path, { ...this.paperwork, body });
  }

  async download(name: string, path: string, query: Record<string, string> = {}): Promise<void> {
    // The browser's own locale, not the page's: it is the nearest that we have to Excel's.
    const decimalComma = new Intl.NumberFormat(navigator.language).format(0.5).includes(",");
    const search = new URLSearchParams({
      ...query,
      zone: TIME_ZONE,
      separator: decimalComma ? "semicolon" : "comma",
    });
    const sheet = await exchange(`${this.path}${path}?${search}`, this.paperwork);
    save(`tenfold-${this.update.code}-${name}.csv`, await sheet.blob());
  }

  sendTo({ room }: TableProgress, command: RoomCommand): Promise<unknown> {
    return sendOnce({ code: room, token: this.token }, command);
  }
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("Not on a dashboard");
  return desk;
}
