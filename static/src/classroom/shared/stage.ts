import type { ClassUpdate, Progress } from "../../generated/wire";
import { t } from "../../i18n/words";

type Lesson = Pick<ClassUpdate, "status" | "round" | "last_call">;

/** Where the round stands. It is over once every table's game is, whatever the class's status. */
export function stageOf({ status, round, last_call }: Lesson, progress: Progress | null) {
  const tables = progress?.round === round ? progress.tables : [];
  if (tables.length && tables.every((table) => table.status === "finished")) return "finished";
  return status === "playing" && last_call ? "last_call" : status;
}

/** Whether the latest round is a tournament's final. */
export const isFinal = ({ tournament }: ClassUpdate) =>
  !!tournament && tournament.round > tournament.rounds;

export const tableName = (number: number, final: boolean) =>
  final && number === 1 ? t("class.final") : t("class.table", { number });
