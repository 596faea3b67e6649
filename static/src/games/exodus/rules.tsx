import "../../ui/site.css";
import "../../table/pieces/pieces.css";
import "./styles/cards.css";
import "./styles/road.css";
import type { GameComponents } from "../../generated/exodus";
import { pageData } from "../../lib/page";
import { mountFigures } from "../../table/pieces/figures";
import { CardFace } from "./components/CardFace";
import { Road } from "./components/Road";
import { HELP_FOR, RIGHTS } from "./model/cards";

const faces = (cards: string[]) => cards.map((card) => <CardFace key={card} card={card} />);
const { mileage } = pageData<GameComponents>("components");

mountFigures({
  road: () => (
    <span class="sample-road" data-colour="0">
      <Road
        side={{ miles: 425, mileage: [100, 75, 150, 100], trial: "amalek" }}
        goal={700}
        lane={0}
      />
    </span>
  ),
  mileage: () => faces(Object.keys(mileage).map((miles) => `miles_${miles}`)),
  trials: () =>
    Object.entries(HELP_FOR).map((pair) => (
      <span key={pair[0]} class="card-pair">
        {faces(pair)}
      </span>
    )),
  rights: () => faces(RIGHTS),
});
