/** The entry of a pupil's homework page. */
import "./homework.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassSummary, HomeworkList } from "../../generated/wire";
import { t } from "../../i18n/words";
import { forgetHomework, homeworkIn, type Place, placeIn } from "../../lib/class-places";
import { classes } from "../../lib/classes";
import { settleAt } from "../../lib/memory";
import { classPath, element, pageData } from "../../lib/page";
import { notePupilLeft } from "../../lib/person";
import { reloadWhenRestored, tellOtherTabs, whenToldOf } from "../../lib/sign-out";
import { asRefused, insist } from "../../net/http";
import { Button } from "../../ui/attempts";
import { Problem } from "../../ui/forms";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Link } from "../../ui/Link";
import { Notice } from "../shared/Notice";
import { SigningIn } from "./SigningIn";
import { Tasks } from "./Tasks";

const { summary } = pageData<{ summary: ClassSummary }>("class-data");

function Homework() {
  const [place, setPlace] = useState(() => homeworkIn(summary.id));
  const [list, setList] = useState<HomeworkList | null>(null);
  const [problem, setProblem] = useState("");

  function become(next: Place | null, why = "") {
    if (!next) forgetHomework(summary.id);
    if (!next) notePupilLeft();
    settleAt();
    setList(null);
    setProblem(why);
    setPlace(next);
  }

  async function look() {
    if (!place) return;
    try {
      const path = `/classes/${place.code}/own-homework`;
      setList(await insist<HomeworkList>(path, { token: place.token }));
      setProblem("");
    } catch (error) {
      const { code, message } = asRefused(error);
      if (code === "bad_token") become(null, t("homework.signed_out"));
      else setProblem(message);
    }
  }

  useEffect(() => {
    look();
    if (place) whenToldOf(place.token, () => location.reload());
  }, [place]);

  function signOut() {
    become(null);
    if (place) tellOtherTabs(place.token);
  }

  return (
    <div class={classes(!!list?.homework.length && "with-tasks")}>
      <Notice game={summary.game}>
        {!place && <SigningIn summary={summary} problem={problem} onSignedIn={become} />}
        {place && list && <Tasks list={list} place={place} onStale={look} />}
        {place && !list && <h1>{t("homework.title")}</h1>}
        {place && <Problem>{problem}</Problem>}
        {place && problem && <Button label={t("homework.try_again")} onClick={look} />}
        <div class="ways">
          <LanguagePicker />
          {place && <Button class="quiet" label={t("class.not_me")} onClick={signOut} />}
          {(!place || placeIn(summary.code, summary.id)) && (
            <Link class="button quiet" href={classPath(summary.code)}>
              {t("pupil.in_class")}
            </Link>
          )}
        </div>
      </Notice>
    </div>
  );
}

reloadWhenRestored();
render(<Homework />, element("class"));
