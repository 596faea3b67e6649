/** The entry of the projector's page. Its token is sent no real name and no hand. */
import "./projector.css";
import { render } from "preact";
import type { ClassSummary, ProjectorUpdate, SecretLink } from "../../generated/wire";
import { t } from "../../i18n/words";
import { recallFromOpener, TEACHER_KEY } from "../../lib/memory";
import { element, pageData } from "../../lib/page";
import { takeSecret } from "../../lib/secrets";
import { reloadWhenRestored } from "../../lib/sign-out";
import { recallKey, reloadWhenKeyChanges } from "../../lib/teacher-key";
import { Following, watchProgress } from "../../net/following";
import { asRefused, insist } from "../../net/http";
import { Notice } from "../shared/Notice";
import { Screen } from "./Screen";

const { summary } = pageData<{ summary: ClassSummary }>("class-data");
const root = element("class");

function say(text: string): void {
  render(
    <Notice game={summary.game}>
      <p>{text}</p>
    </Notice>,
    root,
  );
}

function show(token: string): void {
  const following = new Following<ProjectorUpdate>(summary.code, token);
  render(<Screen of={following} progress={watchProgress(following)} game={summary.game} />, root);
}

/** On the teacher's own computer. The token is kept nowhere, and so goes with their key. */
function showByKey(key: string): void {
  reloadWhenKeyChanges();
  const path = `/classes/${summary.code}/projector-link`;
  insist<SecretLink>(path, { token: key, body: {} }, 30).then(
    ({ secret }) => show(secret),
    (error) => say(asRefused(error).final ? t("projector.no_token") : asRefused(error).message),
  );
}

reloadWhenRestored();
const token = takeSecret("token");
const key = recallKey() ?? recallFromOpener<string>(TEACHER_KEY);
if (token) show(token);
else if (key) showByKey(key);
else say(t("projector.no_token"));
