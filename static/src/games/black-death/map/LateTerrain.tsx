import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { arrived } from "../../../room/arrival";

interface Props {
  stretch: number;
}

const Loaded = signal<ComponentType<Props> | null>(null);

/** The terrain is decoration, so its code is fetched and drawn once the map can be played on. */
export function LateTerrain(props: Props) {
  useEffect(() => {
    if (!arrived.value) return;
    import("./Terrain").then(
      ({ Terrain }) => (Loaded.value = Terrain),
      () => (Loaded.value = () => null),
    );
  }, [arrived.value]);
  return Loaded.value ? <Loaded.value {...props} /> : <g data-arriving />;
}
