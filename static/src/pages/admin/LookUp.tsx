import { useState } from "preact/hooks";
import type { ClassEntry, RoomEntry } from "../../generated/wire";
import { t } from "../../i18n/words";
import { Entry } from "../../ui/attempts";
import { Problem } from "../../ui/forms";
import { useFresh } from "./access";
import { Listing } from "./Listing";

function Found({ code }: { code: string }) {
  const { answer, problem } = useFresh<RoomEntry | ClassEntry>(
    `/codes/${encodeURIComponent(code)}`,
  );
  return (
    <>
      <Problem>{problem?.message}</Problem>
      <ul class="entries">{answer && <Listing entry={answer} />}</ul>
    </>
  );
}

/** People paste a whole link as often as its code, and a link may end in a secret. */
const codeIn = (typed: string) => /\/[rc]\/([^/?#]+)/.exec(typed)?.[1] ?? typed;

export function LookUp() {
  const [code, setCode] = useState("");
  return (
    <section class="panel stack" aria-label={t("admin.look_up")}>
      <h2>{t("admin.look_up")}</h2>
      <Entry
        label={t("admin.look_up.label")}
        action={t("admin.find")}
        onSubmit={(typed) => setCode(codeIn(typed))}
      />
      {code && <Found key={code} code={code} />}
    </section>
  );
}
