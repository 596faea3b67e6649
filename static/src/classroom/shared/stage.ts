import type { ClassUpdate, Progress } from "../../generated/wire";

type Lesson = Pick<ClassUpdate, "status" | "round" | "last_call">;

/** Where the round stands. It is over once every table's game is, whatever the class's status. */
export function stageOf({ status, round, last_call }: Lesson, progress: Progress | null) {
  const tables = progress?.round === round ? progress.tables : [];
  if (tables.length && tables.every((table) => table.status === "finished")) return "finished";
  return status === "playing" && last_call ? "last_call" : status;
}
