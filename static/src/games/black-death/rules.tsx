import { edgeOf, oddsOf, ruleOf, say } from "./model/words";
import "../../ui/site.css";
import "../../table/pieces/pieces.css";
import "./styles/theme.css";
import "./styles/map/signs.css";
import "./styles/map/terrain.css";
import "./styles/map/region.css";
import "./styles/panels/reference.css";
import "./styles/cards/cards.css";
import "./styles/creation/track-face.css";
import "./styles/rules.css";
import type { Card, GameComponents } from "../../generated/black-death";
import { pageData } from "../../lib/page";
import { mountFigures } from "../../table/pieces/figures";
import { CardFace } from "./components/cards/CardFace";
import { TrackFace } from "./components/creation/TrackFace";
import { MapPicture } from "./components/map/MapPicture";
import { LoneSquare } from "./components/map/SquareFace";
import { DeathTable } from "./components/panels/DeathTable";
import { MapKey } from "./components/panels/MapKey";
import { badgeOf } from "./model/badges";
import { FACES } from "./model/cards/faces";

const components = pageData<GameComponents>("components");
const [firstTrack] = components.tracks;

/** With Virulence 3. It names no place, since a pack may have another map. */
function example() {
  const target = (name: string, modifier: number, needed: number) => (
    <figure>
      <LoneSquare modifier={modifier} />
      <figcaption>
        {say(`rules.${name}`)}
        <strong>{oddsOf(needed)}</strong>
      </figcaption>
    </figure>
  );
  return (
    <>
      <figure>
        <LoneSquare modifier={0} unit={firstTrack && { ...badgeOf(firstTrack), seat: 0 }} />
        <figcaption>{say("rules.unit")}</figcaption>
      </figure>
      {target("ripe", 1, 4)}
      {target("plain", 0, 3)}
      {target("hard", 0, 2)}
    </>
  );
}

const cards = () =>
  (Object.keys(FACES) as Card[]).map((card) => {
    const count = components.cards[card] ?? 0;
    return (
      count > 0 && (
        <figure key={card}>
          <CardFace card={card} />
          <figcaption>
            <strong>{say("rules.copies", { count })}</strong>
            {ruleOf(card, components)}
            <small>{say(`note.${card}`)}</small>
          </figcaption>
        </figure>
      )
    );
  });

mountFigures({
  map: () => <MapPicture components={components} />,
  key: () => <MapKey />,
  tracks: () =>
    components.tracks.map((track) => (
      <TrackFace key={track.emblem} track={track} note={edgeOf(track)} />
    )),
  example,
  table: () => <DeathTable components={components} />,
  cards,
});
