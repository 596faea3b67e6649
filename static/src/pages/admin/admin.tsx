import "./admin.css";
import { render } from "preact";
import type { Overview } from "../../generated/wire";
import { t } from "../../i18n/words";
import { element } from "../../lib/page";
import { reloadWhenRestored } from "../../lib/sign-out";
import { Entry } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { Problem } from "../../ui/forms";
import { useLanding } from "../../ui/landing";
import { signIn, signOut, token, useFresh } from "./access";
import { Dialogs } from "./decisions";
import { Live } from "./Live";
import { LookUp } from "./LookUp";
import { Nodes } from "./Nodes";
import { Pupils } from "./Pupils";

function SignIn() {
  return (
    <section class="panel stack notice">
      <h1 {...useLanding()}>{t("admin.title")}</h1>
      <Entry label={t("admin.token")} action={t("admin.sign_in")} masked onSubmit={signIn} />
      <p class="hint">{t("admin.token.help")}</p>
    </section>
  );
}

function Desk() {
  const { answer: overview, problem } = useFresh<Overview>("/overview");
  return (
    <div class="desk">
      <header class="row">
        <h1 {...useLanding()}>{t("admin.title")}</h1>
        {overview && <span class="tag">{t("admin.version", { version: overview.version })}</span>}
        {overview && <span class="tag">{t(`admin.database.${overview.database}`)}</span>}
        <PlainButton label={t("admin.sign_out")} onClick={signOut} />
      </header>
      <Problem>{problem?.message}</Problem>
      {!!overview?.warnings.length && (
        <ul class="warnings" aria-label={t("admin.warnings")}>
          {overview.warnings.map(({ code, message }) => (
            <li key={code}>{message}</li>
          ))}
        </ul>
      )}
      <div class="column">
        <LookUp />
        <Pupils />
        {overview && <Nodes nodes={overview.nodes} />}
      </div>
      <div class="column">
        <Live kind="classes" />
        <Live kind="rooms" />
      </div>
      <Dialogs />
    </div>
  );
}

const Admin = () => (token.value ? <Desk /> : <SignIn />);

reloadWhenRestored();
render(<Admin />, element("admin"));
