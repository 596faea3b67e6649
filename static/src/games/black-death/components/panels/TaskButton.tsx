import { MoveButton } from "../../../../table/pieces/MoveButton";
import type { Button } from "../../model/tasks/task";

export const TaskButton = ({ name, label, primary, on, press }: Button) => (
  <MoveButton
    {...{ label, on }}
    tone={primary ? "primary" : "plain"}
    anchor={name}
    onClick={press}
  />
);
