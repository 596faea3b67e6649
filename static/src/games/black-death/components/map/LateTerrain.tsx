import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { arrived } from "../../../../table/arrival";

interface Props {
  stretch: number;
}

const Loaded = signal<ComponentType<Props> | null>(null);

/** The terrain is decoration, so it is fetched while the map is painted, and drawn after that. */
export function LateTerrain(props: Props) {
  useLayoutEffect(() => {
    import("./Terrain").then(
      ({ Terrain }) => (Loaded.value = Terrain),
      () => (Loaded.value = () => null),
    );
  }, []);
  return arrived.value && Loaded.value ? <Loaded.value {...props} /> : <g data-arriving />;
}
