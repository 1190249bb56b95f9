import { Game, LEVEL_SHIFT } from "../../engine/game"
import { Outcome } from "../../engine/rules"
import { drawScene } from "../../engine/scene"
import { clearScreen } from "../../engine/screen"
import { hide, place } from "../../engine/sprites"
import { showNumber } from "../../engine/text"
import { BACK } from "../../shell/choices"
import { openPage, showHelp } from "../../shell/menu"
import { ACORN, ACORN_INSET, ACORN_TOP, BACKDROP, BASKET, BASKET_TOP, COVER } from "./data/art"
import { FALL_PIXELS, LIVES_FIELD, SCORE_FIELD, SLIDE_PIXELS, SPRITES } from "./data/art"
import { CONTROLS, END_SCORE_FIELD, GAME_OVER_PAGE, HELP, PAUSE_PAGE, SOUNDS, VICTORY_PAGE } from "./data/pages"
import { acorns, Action, BASKET_UNITS_PER_TICK, basketX, FIELD, lives, MAX_ACORNS } from "./rules/run"
import { score, start, step, stop } from "./rules/run"

// A higher slot is in front.
const FIRST_ACORN_SLOT = 1
const BASKET_SLOT = FIRST_ACORN_SLOT + MAX_ACORNS
const FIRST_MODE_AND_LEVEL = 1 << LEVEL_SHIFT

// DeviceScript takes no shorthand for an imported name.
export const game: Game = {
  cover: COVER,
  sprites: SPRITES,
  sounds: SOUNDS,
  help: HELP,
  pausePage: PAUSE_PAGE,
  controls: [CONTROLS],
  setUp: async () => ((await showHelp(HELP)) ? FIRST_MODE_AND_LEVEL : BACK),
  start: start,
  step: step,
  stop: stop,
  score: () => score,
  bot,
  drawAll,
  draw,
  // Either event is the end of an acorn.
  react: (event, id) => hide(FIRST_ACORN_SLOT + id),
  showEnd,
}

function drawAll(): void {
  // The basket answers the buttons, so it is sent first.
  clearScreen(0, 1 << BASKET_SLOT)
  drawScene(BACKDROP)
}

function draw(): void {
  place(BASKET_SLOT, BASKET, Math.idiv(basketX * SLIDE_PIXELS, FIELD), BASKET_TOP)
  for (let index = 0; index < acorns.count; index++) {
    const acorn = acorns.items[index]
    const x = ACORN_INSET + Math.idiv(acorn.x * SLIDE_PIXELS, FIELD)
    place(FIRST_ACORN_SLOT + acorn.id, ACORN, x, ACORN_TOP + Math.idiv(acorn.y * FALL_PIXELS, FIELD))
  }
  showNumber(SCORE_FIELD, score)
  showNumber(LIVES_FIELD, lives)
}

function showEnd(outcome: Outcome): void {
  openPage(outcome === Outcome.Victory ? VICTORY_PAGE : GAME_OVER_PAGE)
  showNumber(END_SCORE_FIELD, score)
}

/** Heads for the lowest acorn. */
function bot(): number {
  if (!acorns.count) return 0
  let lowest = acorns.items[0]
  for (let index = 1; index < acorns.count; index++) {
    if (acorns.items[index].y > lowest.y) lowest = acorns.items[index]
  }
  if (Math.abs(lowest.x - basketX) < BASKET_UNITS_PER_TICK) return 0
  return lowest.x < basketX ? Action.Left : Action.Right
}
