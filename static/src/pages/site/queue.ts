/** The entry of the page that stands in for a room's or a class's while typed codes must queue. */
import "../../ui/site.css";
import { placeAt, placeIn } from "../../lib/class-places";
import { recallRoom } from "../../lib/memory";
import { apiPath, base } from "../../lib/page";
import { SECRETS, takeSecret } from "../../lib/secrets";
import { recallKey } from "../../lib/teacher-key";

const [, folder, code = ""] = location.pathname.slice(base.length).split("/");

function ownToken(): string | null | undefined {
  if (folder === "r") return (recallRoom(code) ?? placeAt(code))?.token ?? recallKey();
  return folder === "c" ? (placeIn(code)?.token ?? recallKey()) : null;
}

/** A page cannot send a token, but a request can, and is then given the invite for the page. */
async function inviteByToken(): Promise<string | undefined> {
  const token = ownToken();
  if (!token) return;
  const path = apiPath(`/${folder === "r" ? "rooms" : "classes"}/${code}/summary`);
  const answer = await fetch(path, { headers: { Authorization: `Bearer ${token}` } });
  return (await answer.json()).invite;
}

// Or each reload would add the link to the history. The page that comes at last finds them again.
for (const name of SECRETS) takeSecret(name);

inviteByToken()
  .catch(() => undefined)
  .then((invite) => {
    const address = new URL(location.href);
    if (invite) address.searchParams.set("invite", invite);
    history.replaceState(history.state, "", address);
    setTimeout(() => location.reload(), invite ? 0 : 1000 + Math.random() * 2000);
  });
