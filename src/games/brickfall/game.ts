import { Game, reachLevel } from "pocket-arcade"
import { bot, resetBot } from "./bot"
import { COVER } from "./data/art"
import { CONTROLS } from "./data/controls"
import { MEDALS } from "./data/medals"
import { MUSIC } from "./data/music"
import { HELP, PAUSE_PAGE } from "./data/pages"
import { SOUNDS } from "./data/sounds"
import { checkMedals, FIRST_MEDAL_EVENT, resetMedals } from "./medals"
import { setUp, showEnd } from "./menus"
import { resetRetry, retryLevel } from "./retry"
import { Event } from "./rules/constants"
import { Break, isServing, level, start, step, stop, stoppedFor } from "./rules/run"
import { score } from "./rules/score"
import { world } from "./rules/world"
import { draw, drawAll, react, resetView } from "./view/play"

export const game: Game = {
  cover: COVER,
  sounds: SOUNDS,
  music: MUSIC,
  medals: MEDALS,
  help: HELP,
  pausePage: PAUSE_PAGE,
  controls: [CONTROLS, CONTROLS, CONTROLS],
  setUp,
  start(mode, firstLevel, _option, revision) {
    start(mode, firstLevel, revision)
    resetBot()
    resetMedals(firstLevel)
    resetRetry(firstLevel)
    resetView()
  },
  step,
  bot,
  drawAll,
  react(event, detail) {
    if (event === Event.LevelCleared && world) reachLevel(level + 1)
    if (event >= FIRST_MEDAL_EVENT) checkMedals(event, detail)
    react(event, detail)
  },
  draw,
  showEnd,
  score: () => score,
  isWaiting: isServing,
  canSkip: () => stoppedFor !== Break.GameOver && stoppedFor !== Break.Victory,
  retryLevel,
  stop,
}
