import { IconButton } from "../../../../ui/buttons";
import { say } from "../../model/words";
import { type Lens, ZOOM_STEP } from "./useLens";

const MINUS = "M96 224h320v64H96z";
const PLUS = "M96 224h128V96h64v128h128v64H288v128h-64V288H96z";

export function ZoomButtons({ lens }: { lens: Lens }) {
  return (
    <>
      <IconButton
        icon={PLUS}
        label={say("map.zoom_in")}
        disabled={!lens.canZoomIn}
        onClick={() => lens.zoom(ZOOM_STEP)}
      />
      <IconButton
        icon={MINUS}
        label={say("map.zoom_out")}
        disabled={!lens.canZoomOut}
        onClick={() => lens.zoom(1 / ZOOM_STEP)}
      />
    </>
  );
}
