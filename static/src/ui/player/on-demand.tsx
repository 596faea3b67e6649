/** Questions about who is at this device. Their code and words are fetched when one is asked. */
import { render } from "preact";
import { inDoubt } from "../../lib/person";
import { fetchWords } from "../../net/words";

type Question = "WhoseDevice" | "NotYou";

/** Resolves to whether it was answered, and not just closed. The home page names no game. */
export async function ask(question: Question, game?: string): Promise<boolean> {
  const [dialogs] = await Promise.all([import("./dialogs"), game && fetchWords(game, "player")]);
  const [Asking, root] = [dialogs[question], document.createElement("div")];
  return new Promise((resolve) => {
    function close(answered: boolean) {
      render(null, root);
      root.remove();
      resolve(answered);
    }
    render(<Asking onClose={close} />, document.body.appendChild(root));
  });
}

/** Or a newcomer's seat would join the games of whoever was here before. */
export const mayTakeSeat = async (game: string) => !inDoubt() || ask("WhoseDevice", game);
