/** What a round's games say about the subject. Each game brings its own pictures. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ProjectorUpdate, RoundDebrief, SlideInfo } from "../../generated/wire";
import { t } from "../../i18n/words";
import type { Following } from "../../net/following";
import { fetchWords } from "../../net/words";
import type { Pictures } from "../../table/debrief/contract";
import { Fitted } from "../../ui/Fitted";
import { basisOf, useDebrief } from "../shared/debrief";
import { page } from "../shared/page";
import { stepOf } from "./keys";

const RETRY_MS = 3000;

/** Games' styles share names, so only those of the game on show are in the page. */
function usePictures(game: string): Pictures | null {
  const [loaded, setLoaded] = useState<{ game: string; pictures: Pictures } | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const { script, style: href } = document.getElementById(`${game}-debrief`)?.dataset ?? {};
    if (!script) return;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    document.head.append(link);
    // A browser remembers that an import has failed, so a later try needs another address.
    const code = import(tries ? `${script}?try=${tries}` : script);
    Promise.all([code, fetchWords(game, "debrief"), styled]).then(
      ([{ pictures }]) => link.isConnected && setLoaded({ game, pictures }),
      () => setTimeout(() => link.isConnected && setTries(tries + 1), RETRY_MS),
    );
    return () => {
      link.remove();
      setLoaded(null);
    };
  }, [game, tries]);
  return loaded?.game === game ? loaded.pictures : null;
}

export function Slide({ debrief, slide }: { debrief: RoundDebrief; slide: SlideInfo }) {
  const Picture = usePictures(debrief.game)?.[slide.name];
  const { counts, components, slides } = debrief;
  const place = { number: slides.indexOf(slide) + 1, count: slides.length };
  return (
    <section class="slide" data-slide={slide.name}>
      <div class="slide-head">
        <h2>{slide.title}</h2>
        <p>{t("debrief.place", { round: debrief.round, ...place })}</p>
      </div>
      <div class="slide-picture">
        {Picture && <Picture counts={counts} components={components} />}
      </div>
      <Fitted class="slide-words">
        <p class="finding">{slide.finding ?? t("debrief.too_little")}</p>
        {slide.finding && (
          <p class="basis">
            {basisOf(debrief)} {slide.small_sample && t("debrief.small_sample")}
          </p>
        )}
        <p class="to-discuss">{slide.question}</p>
      </Fitted>
    </section>
  );
}

/** It stands beside the standings. No slide does, since each answers some question. */
export function Opening({ debrief }: { debrief: RoundDebrief }) {
  const { game, opening } = debrief;
  return (
    <section class="slide opening">
      <div class="slide-head">
        <h2>{t("debrief.slides", { game: t(`${game}.name`) })}</h2>
      </div>
      <img src={page.covers[game]} alt="" />
      <Fitted class="slide-words">
        <p class="finding">{opening?.finding}</p>
        <p class="basis">{basisOf(debrief)}</p>
        <p class="to-discuss">{opening?.question}</p>
      </Fitted>
    </section>
  );
}

/**
 * What is on show: a slide, the `opening` until somebody chooses, or with neither the class.
 * Keys turn only this screen's slides, until the teacher's next choice.
 */
export function useSlide(of: Following<ProjectorUpdate>, over: boolean) {
  const { debrief: chosen, round: latest, status } = of.update;
  const round = chosen?.round ?? (over ? latest : null);
  const stage = `${round} ${status} ${over} ${chosen?.version}`;
  const { debrief } = useDebrief(of, round, stage);
  const [turned, setTurned] = useState<{ stage: string; name: string | null } | null>(null);
  const name = turned?.stage === stage ? turned.name : chosen?.slide;
  const slides = debrief?.slides ?? [];

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const step = stepOf(event);
      if (!step || slides.length === 0) return;
      const names = [null, ...slides.map((each) => each.name)];
      const next = names[names.indexOf(name ?? null) + step];
      setTurned({ stage, name: next === undefined ? (name ?? null) : next });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const slide = slides.find((each) => each.name === name);
  const opening = name === undefined && debrief?.opening ? debrief : null;
  return { shown: debrief && slide && { debrief, slide }, opening };
}
