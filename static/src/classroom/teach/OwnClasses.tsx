import { useEffect, useState } from "preact/hooks";
import type { OwnClass } from "../../generated/wire";
import { formatDate, keepOrder, t } from "../../i18n/words";
import { lettersOf } from "../../lib/code-form";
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
    const key = lettersOf(typed).replace(/.{4}(?=.)/g, "$&-");
    const wrong = new Refused("bad_token", t("error.bad_token.key"));
    // A browser would refuse to put other letters into a header.
    if (!/^[A-Z\d-]+$/.test(key)) throw wrong;
    await insist("/classes", { token: key }).catch((error) => {
      const { passing, keyReplaced } = asRefused(error);
      throw passing || keyReplaced ? error : wrong;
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
    <li class="strip">
      <img src={page.covers[own.game]} alt="" />
      <Link href={dashboardPath(own.code)}>
        <bdi>{own.title ?? game}</bdi>
        <span class="hint">
          {keepOrder(own.code)} · {t("teach.pupils", { count: own.pupils })} ·{" "}
          {t(`status.${own.status}`)}
        </span>
        <span class="hint">{formatDate(own.changed_at)}</span>
      </Link>
      <CopyClass code={own.code} teacherKey={teacherKey} />
    </li>
  );
}

/** A key's classes, or why the server does not list them. */
export function useOwnClasses(teacherKey: string) {
  const [answer, setAnswer] = useState<{ classes?: OwnClass[]; refusal?: Refused }>({});
  useEffect(() => {
    insist<OwnClass[]>("/classes", { token: teacherKey }).then(
      (all) => setAnswer({ classes: all.filter(({ club }) => club === page.club) }),
      (error) => setAnswer({ refusal: asRefused(error) }),
    );
  }, [teacherKey]);
  const { classes, refusal } = answer;
  const unknown = refusal?.final && !refusal.keyReplaced;
  return { classes, refusal, problem: unknown ? t("teach.key.unknown") : refusal?.message };
}

export function OwnClasses({ teacherKey, onKey }: Props) {
  const { classes, refusal, problem } = useOwnClasses(teacherKey);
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
      {refusal?.final ? (
        <KeyEntry onKey={onKey} />
      ) : (
        <Opener label={t("teach.key")}>
          {(close) => <KeyDialog teacherKey={teacherKey} onClose={close} />}
        </Opener>
      )}
      <Confirmed
        label={t("teach.key.forget")}
        warning={t("teach.key.forget.warning")}
        onClick={() => onKey(null)}
      />
    </>
  );
}
