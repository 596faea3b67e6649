import pencil from "icon:pencil";
import { useState } from "preact/hooks";
import type { GameComponents } from "../../../generated/ten-days";
import type { OptionEditorProps } from "../../../table/game";
import { Icon } from "../../../ui/Icon";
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
    <div class="board-option">
      {plots.length > 0 ? (
        <BoardPicture plots={plots} label={say("editor.picture")} />
      ) : (
        <p>{say("editor.random")}</p>
      )}
      {onChange && (
        <button type="button" class="button" onClick={() => setEditing(true)}>
          <Icon of={pencil} />
          {say("editor.open")}
        </button>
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
