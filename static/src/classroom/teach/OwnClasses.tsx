import { useEffect, useState } from "preact/hooks";
import type { OwnClass } from "../../generated/wire";
import { formatDate, t } from "../../i18n/words";
import { dashboardPath } from "../../lib/page";
import { asRefused, insist, Refused } from "../../net/http";
import { Confirmed, Entry, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { page } from "../shared/page";
import { CopyClass } from "./CopyClass";
import { KeyDialog } from "./Key";

interface Props {
  teacherKey: string;
  onKey: (key: string | null) => void;
}

export function KeyEntry({ onKey }: Pick<Props, "onKey">) {
  async function tryKey(typed: string) {
    const key = typed.replace(/[\s\u2010-\u2015]+/g, "-").toUpperCase();
    const wrong = new Refused("bad_token", t("error.bad_token.key"));
    // A browser would refuse to put other letters into a header.
    if (!/^[A-Z\d-]+$/.test(key)) throw wrong;
    await insist("/classes", { token: key }).catch((error) => {
      throw asRefused(error).passing ? error : wrong;
    });
    onKey(key);
  }
  return <Entry secret label={t("teach.key")} action={t("teach.key.open")} onSubmit={tryKey} />;
}

export function Welcome({ onKey }: Pick<Props, "onKey">) {
  return (
    <>
      <h2>{t("teach.how")}</h2>
      <ol class="steps">
        {["make", "join", "start"].map((step) => (
          <li key={step}>{t(`teach.how.${step}`)}</li>
        ))}
      </ol>
      <Opener label={t("teach.key.have")}>
        {(close) => (
          <Dialog title={t("teach.key.have")} onClose={close}>
            <KeyEntry onKey={onKey} />
          </Dialog>
        )}
      </Opener>
    </>
  );
}

function ClassLine({ own, teacherKey }: { own: OwnClass; teacherKey: string }) {
  const game = t(`${own.game}.name`);
  return (
    <li>
      <img src={page.covers[own.game]} alt="" />
      <Link href={dashboardPath(own.code)}>
        <bdi>{own.title ?? game}</bdi>
        <span class="hint">
          {own.code} · {t("teach.pupils", { count: own.pupils })} · {t(`status.${own.status}`)}
        </span>
        <span class="hint">{formatDate(own.changed_at)}</span>
      </Link>
      <CopyClass code={own.code} teacherKey={teacherKey} />
    </li>
  );
}

export function OwnClasses({ teacherKey, onKey }: Props) {
  const [classes, setClasses] = useState<OwnClass[] | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    insist<OwnClass[]>("/classes", { token: teacherKey }).then(setClasses, (error) =>
      setProblem(asRefused(error).final ? t("teach.key.unknown") : asRefused(error).message),
    );
  }, [teacherKey]);
  return (
    <>
      <h2>{t("teach.classes")}</h2>
      {problem && <p class="problem">{problem}</p>}
      {classes?.length === 0 && <p>{t("teach.classes.none")}</p>}
      <ul class="own-classes">
        {classes?.map((own) => (
          <ClassLine key={own.code} own={own} teacherKey={teacherKey} />
        ))}
      </ul>
      <Opener label={t("teach.key")}>
        {(close) => <KeyDialog teacherKey={teacherKey} onClose={close} />}
      </Opener>
      <Confirmed
        label={t("teach.key.forget")}
        warning={t("teach.key.forget.warning")}
        onClick={() => onKey(null)}
      />
    </>
  );
}
