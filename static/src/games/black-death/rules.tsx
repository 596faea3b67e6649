import "../../site/site.css";
import "../../kit/pieces.css";
import "./theme.css";
import "./map/signs.css";
import "./map/terrain.css";
import "./map/region.css";
import "./panels/reference.css";
import "./cards/cards.css";
import "./creation/track-face.css";
import "./rules.css";
import type { Card, GameComponents } from "../../generated/black-death";
import { mountFigures } from "../../kit/figures";
import { pageData } from "../../lib/page";
import { badgeOf } from "./badges";
import { CardFace, ruleOf } from "./cards/CardFace";
import { FACES } from "./cards/faces";
import { edgeOf, TrackFace } from "./creation/TrackFace";
import { MapPicture } from "./map/MapPicture";
import { LoneSquare } from "./map/SquareFace";
import { DeathTable } from "./panels/DeathTable";
import { MapKey } from "./panels/MapKey";
import { oddsOf, say } from "./words";

const components = pageData<GameComponents>("components");
const [firstTrack] = components.tracks;

/** The rulebook's example, with Virulence 3. */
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
        <figcaption>{say("rules.lyon")}</figcaption>
      </figure>
      {target("slums", 1, 4)}
      {target("paris", 0, 3)}
      {target("geneve", 0, 2)}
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
