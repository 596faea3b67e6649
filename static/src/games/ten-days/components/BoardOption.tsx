import { useState } from "preact/hooks";
import type { GameComponents } from "../../../generated/ten-days";
import type { OptionEditorProps } from "../../../table/game";
import { PlainButton } from "../../../ui/buttons";
import { say } from "../model/cards";
import { plotsChosen } from "../model/layout";
import { BoardEditor } from "./BoardEditor";
import { BoardPicture } from "./BoardPicture";

/** The chosen board in the lobby, and the host's way into the editor. */
export function BoardOption({ value, components, onChange }: OptionEditorProps) {
  const [editing, setEditing] = useState(false);
  const pack = components as GameComponents;
  const plots = plotsChosen(value, pack);
  return (
    <div class="board-option row">
      {plots.length > 0 ? (
        <BoardPicture plots={plots} label={say("editor.picture")} />
      ) : (
        <p>{say("editor.random")}</p>
      )}
      {onChange && (
        <PlainButton
          icon="icon:pencil"
          label={say("editor.open")}
          onClick={() => setEditing(true)}
        />
      )}
      {onChange && editing && (
        <BoardEditor
          start={plots}
          mix={pack.tiles}
          onSave={onChange}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
