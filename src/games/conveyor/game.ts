import {
  BACK,
  Game,
  menu,
  min,
  newRun,
  openPage,
  playSound,
  showHelp,
  showNumber,
  TICKS_PER_SECOND,
  wait,
} from "pocket-arcade"
import { bot, resetBot } from "./bot"
import { COVER } from "./data/art"
import { CONTROLS } from "./data/controls"
import { MEDALS } from "./data/medals"
import { MUSIC } from "./data/music"
import { COUNTDOWN_AT } from "./data/layout"
import {
  CRAZY_HELP_PAGE,
  END_MINUTES_FIELD,
  END_SCORE_FIELD,
  END_SECONDS_FIELD,
  END_TRUCKS_FIELD,
  GAME_OVER_PAGE,
  HELP,
  MODE_PAGE,
  PAUSE_PAGE,
} from "./data/pages"
import { SOUNDS } from "./data/sounds"
import { checkMedals, resetMedals } from "./medals"
import { start, step, stop, ticks } from "./rules/run"
import { level, MAX_DELIVERIES, score } from "./rules/tally"
import { Event, Mode } from "./rules/constants"
import { moveTreads } from "./view/line"
import { draw, drawAll } from "./view/play"

const CHIME_TICKS = 60
/** The time shown stops at 99:59. */
const MAX_SECONDS = 5999

export const game: Game = {
  cover: COVER,
  sounds: SOUNDS,
  music: MUSIC,
  medals: MEDALS,
  help: HELP,
  pausePage: PAUSE_PAGE,
  controls: [CONTROLS, CONTROLS, CONTROLS, CONTROLS],
  setUp,
  start: (mode, firstLevel, option, revision) => {
    start(mode, revision)
    game.help = mode === Mode.Crazy ? [CRAZY_HELP_PAGE, HELP[1]] : HELP
    resetBot()
    resetMedals()
  },
  step,
  bot,
  drawAll,
  react: checkMedals,
  draw,
  decorate: moveTreads,
  showEnd,
  score: () => score,
  countdownAt: COUNTDOWN_AT,
  stop,
}

async function setUp(): Promise<number> {
  while (await showHelp(HELP)) {
    const mode = await menu(MODE_PAGE, 0)
    if (mode === BACK) continue
    playSound(SOUNDS, Event.Chime)
    await wait(CHIME_TICKS)
    return newRun(mode, 1, 0)
  }
  return BACK
}

function showEnd(): void {
  const seconds = min(Math.idiv(ticks, TICKS_PER_SECOND), MAX_SECONDS)
  openPage(GAME_OVER_PAGE)
  showNumber(END_SCORE_FIELD, score)
  showNumber(END_TRUCKS_FIELD, min(level - 1, MAX_DELIVERIES))
  showNumber(END_MINUTES_FIELD, Math.idiv(seconds, 60))
  showNumber(END_SECONDS_FIELD, seconds % 60)
}
