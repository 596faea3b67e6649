/** A small entry that asks for the room while the table's code is still on its way. */
import type { Summary } from "../generated/wire";
import { recallRoom } from "../lib/memory";
import { pageData } from "../lib/page";
import { glanceEarly } from "../net/glance";

const { code } = pageData<{ summary: Summary }>("room-data").summary;
const place = recallRoom(code);
if (place) glanceEarly(`/rooms/${code}`, place.token);
