import { BACK, Game, menu, newRun, openPage, Outcome, showHelp, showNumber } from "pocket-arcade"
import { bot, resetBot } from "./bot"
import { COVER } from "./data/art"
import { CONTROLS } from "./data/controls"
import {
  END_LEVEL_FIELD,
  END_MINUTES_FIELD,
  END_SCORE_FIELD,
  END_SECONDS_FIELD,
  GAME_OVER_PAGE,
  HELP,
  MODE_PAGE,
  PAUSE_PAGE,
  VICTORY_PAGE,
} from "./data/pages"
import { SOUNDS } from "./data/sounds"
import { balls, BallState } from "./rules/balls"
import { level, seconds, start, step, stop } from "./rules/run"
import { score } from "./rules/score"
import { draw, drawAll, react } from "./view/play"

// The compiler takes no shorthand for an imported name.
export const game: Game = {
  cover: COVER,
  sounds: SOUNDS,
  help: HELP,
  pausePage: PAUSE_PAGE,
  controls: [CONTROLS, CONTROLS],
  setUp,
  start: (mode, firstLevel) => {
    start(mode, firstLevel)
    resetBot()
  },
  step: step,
  bot: bot,
  drawAll: drawAll,
  react: react,
  draw: draw,
  showEnd,
  score: () => score,
  isWaiting: () => balls.count === 1 && balls.items[0].kind === BallState.Held,
  stop: stop,
}

async function setUp(): Promise<number> {
  while (await showHelp(HELP)) {
    const mode = await menu(MODE_PAGE, 0)
    if (mode !== BACK) return newRun(mode, 1, 0)
  }
  return BACK
}

function showEnd(outcome: Outcome): void {
  openPage(outcome === Outcome.Victory ? VICTORY_PAGE : GAME_OVER_PAGE)
  showNumber(END_SCORE_FIELD, score)
  showNumber(END_LEVEL_FIELD, level)
  showNumber(END_MINUTES_FIELD, Math.idiv(seconds, 60))
  showNumber(END_SECONDS_FIELD, seconds % 60)
}
