import { useState } from "preact/hooks";
import type { FoundPupil, FoundPupils, PupilExport } from "../../generated/wire";
import { isolate, t } from "../../i18n/words";
import { save } from "../../lib/files";
import { Button, Entry, useAttempt } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { ask } from "./access";
import { DecisionButton } from "./decisions";
import { Facts } from "./parts";

async function download(pupil: string): Promise<void> {
  const held = JSON.stringify(await ask<PupilExport>(`/pupils/${pupil}`), null, 2);
  save(`tenfold-pupil-${pupil}.json`, new Blob([held], { type: "application/json" }));
}

function Pupil({ found, onErased }: { found: FoundPupil; onErased: () => void }) {
  const { pupil, name, real_name, class_code, class_title } = found;
  const { attempt, refusal } = useAttempt();
  const subject = real_name ?? name;
  const facts = [
    real_name && t("admin.pupils.nickname", { name: isolate(name) }),
    t("admin.pupils.class", { code: class_code }),
    class_title && isolate(class_title),
    t("admin.pupils.id", { id: pupil }),
  ];
  return (
    <li class="row">
      <div>
        <strong dir="auto">{subject}</strong>
        <Facts id={`facts-${pupil}`} of={facts} />
        {refusal}
      </div>
      <div class="row">
        <PlainButton
          label={t("admin.export")}
          aria-label={t("admin.on", { action: t("admin.export"), subject })}
          aria-describedby={`facts-${pupil}`}
          onClick={() => attempt(() => download(pupil))}
        />
        <DecisionButton
          kind="erase"
          subject={subject}
          facts={facts}
          describedBy={`facts-${pupil}`}
          carryOut={() => ask(`/pupils/${pupil}`, { method: "DELETE" }).then(onErased)}
        />
      </div>
    </li>
  );
}

export function Pupils() {
  const [found, setFound] = useState<(FoundPupils & { name: string }) | null>(null);

  async function search(name: string, earlier?: FoundPupils) {
    const page = await ask<FoundPupils>("/pupils/search", { body: { name, after: earlier?.next } });
    setFound({ name, next: page.next, pupils: [...(earlier?.pupils ?? []), ...page.pupils] });
  }
  const drop = (erased: FoundPupil) =>
    setFound((now) => now && { ...now, pupils: now.pupils.filter((each) => each !== erased) });

  return (
    <section class="panel stack" aria-label={t("admin.pupils")}>
      <h2>{t("admin.pupils")}</h2>
      <Entry
        label={t("admin.pupils.label")}
        action={t("admin.find")}
        onSubmit={(name) => name && search(name)}
      />
      {found && !found.pupils.length && !found.next && (
        <p class="hint" role="status">
          {t("admin.pupils.none")}
        </p>
      )}
      <ul class="entries">
        {found?.pupils.map((each) => (
          <Pupil key={each.pupil} found={each} onErased={() => drop(each)} />
        ))}
      </ul>
      {found?.next && (
        <Button label={t("admin.pupils.more")} onClick={() => search(found.name, found)} />
      )}
    </section>
  );
}
