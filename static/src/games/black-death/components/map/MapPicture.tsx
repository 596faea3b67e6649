import type { GameComponents } from "../../../../generated/black-death";
import { formatList } from "../../../../i18n/words";
import { atlasOf } from "../../model/atlas";
import { layOut, offsetOf } from "../../model/map/layout";
import { HEIGHT, placeAt, WIDTH } from "../../model/map/projection";
import { say } from "../../model/words";
import { Roads } from "./Roads";
import { SquareFace } from "./SquareFace";
import { Terrain } from "./Terrain";

const YEAR = 1347;
const STRETCH = 1.2;

/** The empty map, for the rules page. */
export function MapPicture({ components }: { components: GameComponents }) {
  const atlas = atlasOf(components, YEAR);
  const layout = layOut(atlas, STRETCH);
  const entries = formatList(atlas.places.filter(({ entry }) => entry).map(({ name }) => name));
  return (
    <svg
      class="backdrop"
      viewBox={`0 0 ${WIDTH} ${HEIGHT * STRETCH}`}
      role="img"
      aria-label={say("rules.map", { entries })}
    >
      <Terrain stretch={STRETCH} />
      <Roads layout={layout} />
      {layout.plaques.map(({ place, ...middle }) => (
        <g key={place.id} transform={placeAt(middle)}>
          <text class="town" y="-13.5">
            {place.name}
          </text>
          {place.squares.map(({ number, modifier }, index) => (
            <g key={number} transform={`translate(${offsetOf(place, index)})`}>
              <SquareFace modifier={modifier} />
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
