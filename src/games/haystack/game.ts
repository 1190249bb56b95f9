import { Game, reachLevel } from "pocket-arcade"
import { bot, resetBot } from "./bot"
import { ONE_PLAYER_CONTROLS, TWO_PLAYER_CONTROLS } from "./data/controls"
import { MEDALS } from "./data/medals"
import { MUSIC } from "./data/music"
import { COVER, HELP, PAUSE_PAGE } from "./data/pages"
import { SOUNDS } from "./data/sounds"
import { checkMedals } from "./medals"
import { setUp, showEnd } from "./menus"
import { level, score, start, step, stop } from "./rules/run"
import { Event, MAX_LEVEL } from "./rules/constants"
import { draw, drawAll } from "./view/play"

export const game: Game = {
  cover: COVER,
  sounds: SOUNDS,
  music: MUSIC,
  medals: MEDALS,
  help: HELP,
  pausePage: PAUSE_PAGE,
  controls: [ONE_PLAYER_CONTROLS, ONE_PLAYER_CONTROLS, TWO_PLAYER_CONTROLS, TWO_PLAYER_CONTROLS],
  setUp,
  start: (mode, firstLevel, option, revision) => {
    start(mode, firstLevel, option, revision)
    resetBot()
  },
  step,
  bot,
  drawAll,
  react: (event) => {
    checkMedals(event)
    if (event === Event.LevelCleared && level < MAX_LEVEL) reachLevel(level + 1)
    if (event === Event.LevelStarts || event === Event.Harvest) drawAll()
  },
  draw,
  showEnd,
  score: () => score,
  stop,
}
