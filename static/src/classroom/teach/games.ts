/** The games on offer, and what a teacher has chosen from them. */
import { useEffect, useState } from "preact/hooks";
import type { ClassSettings, GameInfo, NextGame, Option, Proposal } from "../../generated/wire";
import { pageData } from "../../lib/page";
import { asRefused, insist } from "../../net/http";

interface Offered {
  games: [GameInfo, ...GameInfo[]];
  /** By game and pack. A pack may bring choices of its own. */
  pack_options: Record<string, Record<string, Option[]>>;
  /** Each tag, with the language's name for itself. */
  languages: Record<string, string>;
  most_rounds: number;
  usual_settings: Record<"ordinary" | "young", ClassSettings>;
}

export const offered = pageData<Offered>("offered");

export interface Choice {
  game: string;
  table_size: number;
  pack: string | null;
  /** Those that the teacher has set. The proposal gives the rest. */
  options: NextGame["options"];
}

const USUAL_TABLE_SIZE = 4;
/** A club night has no lesson to fit, so it is offered the options of the longest. */
export const CLUB_MINUTES = 180;

export const gameOf = ({ game }: Choice) =>
  offered.games.find(({ id }) => id === game) ?? offered.games[0];

export const optionsOf = (choice: Choice) =>
  offered.pack_options[choice.game]?.[choice.pack ?? ""] ?? gameOf(choice).options;

export function choose({ id, seats }: GameInfo, size = USUAL_TABLE_SIZE): Choice {
  const [nearest = size] = [...seats].sort((a, b) => Math.abs(a - size) - Math.abs(b - size));
  return { game: id, table_size: nearest, pack: null, options: {} };
}

export const choiceOf = (next: NextGame): Choice => ({ ...next, pack: next.pack?.id ?? null });

/** The latest proposal that has come, and `settled`, which gives the choice with every option. */
export function useProposal(choice: Choice, minutes: number, young: boolean) {
  const [shown, setShown] = useState<{ proposal?: Proposal; problem?: string }>({});
  const query = new URLSearchParams({
    table_size: String(choice.table_size),
    minutes: String(minutes),
    young_readers: String(young),
    ...(choice.pack && { pack: choice.pack }),
  });
  const path = `/games/${choice.game}/lesson?${query}`;
  useEffect(() => {
    let current = true;
    insist<Proposal>(path, {}).then(
      (proposal) => current && setShown({ proposal }),
      (error) => current && setShown({ problem: asRefused(error).message }),
    );
    return () => {
      current = false;
    };
  }, [path]);

  // Asked for again, since the one on show may be that of the previous choice.
  async function settled(): Promise<Choice> {
    const { options } = await insist<Proposal>(path, {});
    return { ...choice, options: { ...options, ...choice.options } };
  }
  return { ...shown, settled };
}
