/** Stands in a room's page itself, and uses the time in which the table's code is on its way. */
import { placeAt } from "../../lib/class-places";
import { loadFonts } from "../../lib/fonts";
import { recallRoom } from "../../lib/memory";
import { glanceEarly } from "../../net/glance";

const code = document.currentScript?.dataset.room ?? "";
// A fragment names another place than the remembered one.
const place = location.hash ? null : (recallRoom(code) ?? placeAt(code));
if (place) glanceEarly(`/rooms/${code}`, place.token);

// Once the styles are here. Any sooner, and the game's font would take the network from its code.
const isStyles = ({ target }: Event) => target instanceof HTMLLinkElement && target.sheet;
document.addEventListener("load", (event) => isStyles(event) && loadFonts(), true);

// A browser reads its tables of a language when they are first used, which is slow.
setTimeout(() => {
  const language = document.documentElement.lang;
  new Intl.PluralRules(language).select(1);
  new Intl.ListFormat(language).format([new Intl.NumberFormat(language).format(1), "2"]);
});
