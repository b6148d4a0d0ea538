import type { PhotoFinish } from "../../../generated/protocol";
import { Art, Avatar } from "../../../shared/art";
import { t } from "../../../shared/language";
import { Name, named } from "../../../shared/names";
import { choiceOf } from "../choice";
import { type News, slapNews, tableNews } from "../news";
import type { KhrumMatch } from "../types";
import { ahead, reaction, WORDS } from "../words";

const BAND = {
  photoFinish: { ru: "Фотофиниш!", en: "Photo finish!" },
  bothFlip: { ru: "Оба нажмите «Открыть»", en: "Both tap “Flip”" },
  space: { ru: "Пробел", en: "Space" },
};

/** While the round goes on, the room is told of the latest mistake. */
export function roomNews(match: KhrumMatch, revealed: boolean): News {
  const { round } = match.table;
  const slaps = revealed && round?.open ? round.slaps : [];
  return slaps.length > 0 ? slapNews(match, slaps[slaps.length - 1]) : tableNews(match, revealed);
}

export function Band({ match, revealed }: { match: KhrumMatch; revealed: boolean }) {
  const { round, duel } = match.table;
  const { mood, picture, title, line, who } = roomNews(match, revealed);
  const finish = revealed && !duel?.opening && match.race?.finish;
  const flip = choiceOf(match, "flip");
  const won = mood === "good";
  return (
    <div class={`kh-band kh-news kh-${mood}`} role="status" data-test="verdict" data-mood={mood}>
      <span key={`${mood}${round?.slaps.length}`} class="kh-news-picture">
        {picture}
      </span>
      {who && <Avatar face={who} />}
      <p>
        <b class="one-line">
          {who && !won && (
            <>
              <Name face={who} />
              {": "}
            </>
          )}
          {who ? named(title, { who }) : t(title)}
        </b>
        {line && <span>{t(line)}</span>}
      </p>
      {finish && !flip && <Finish finish={finish} />}
      {flip && (
        <div class="kh-finish" data-test="flip-prompt">
          {flip.due ? <kbd>{t(BAND.space)}</kbd> : <Art name="sticker/phone" class="kh-phone" />}
          {t(BAND.bothFlip)}
        </div>
      )}
    </div>
  );
}

function Finish({ finish }: { finish: PhotoFinish }) {
  const { winner, timings, margin_ms, exact, dead_heat } = finish;
  const timing = timings.find(({ seat }) => seat === winner);
  if (!timing) return null;
  return (
    <div class="kh-finish" data-test="photo-finish">
      <b>
        <Art name={dead_heat ? "sticker/dice" : "icon/timer"} />
        {t(reaction(timing.reaction_ms, exact))}
      </b>
      {margin_ms !== null && (
        <span data-test="margin">
          {t(dead_heat ? WORDS.deadHeat : exact ? ahead(margin_ms) : BAND.photoFinish)}
        </span>
      )}
    </div>
  );
}
