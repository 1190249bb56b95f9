// The top panel. A frame brings one of its items up to date, since a look at all of them takes a millisecond.
import { drawSprite, paint } from "../../../engine/canvas"
import { TICKS_PER_SECOND } from "../../../engine/rules"
import { drawScene } from "../../../engine/scene"
import { drawNumber, showNumber } from "../../../engine/text"
import { POWER_ICON } from "../data/art"
import {
  BAR_COLOUR,
  BAR_HEIGHT,
  BAR_LEFT,
  BAR_STEP,
  BAR_TOP,
  BOSS_BAR,
  BRICKS_FIELD,
  FALL_FIELD,
  LEVEL_FIELD,
  LIVES_FIELD,
  MINUTES_FIELD,
  PANEL,
  PANEL_COLOUR,
  POWER_FIELD,
  POWER_HEIGHT,
  POWER_LEFT,
  POWER_PITCH,
  POWER_TOP,
  SCORE_FIELD,
  SECONDS_FIELD,
} from "../data/layout"
import { bossHealth } from "../rules/boss"
import { powerClock, powerEnds } from "../rules/powers"
import { level, lives, seconds, secondsBeforeFall } from "../rules/run"
import { score } from "../rules/score"
import { BOSS_LEVEL, POWER_KINDS } from "../rules/constants"
import { bricksLeft } from "../rules/wall"

/** By kind: the digit on show plus one, or 0 for none. */
const shownPowers = Buffer.alloc(POWER_KINDS)
let turn = 0

export function drawPanel(): void {
  drawScene(PANEL)
  showNumber(LEVEL_FIELD, level)
  shownPowers.fillAt(0, POWER_KINDS, 0)
  for (let item = 0; item < POWER_KINDS; item++) updatePanel()
  if (level === BOSS_LEVEL) drawBossBar()
}

export function drawBossBar(): void {
  drawScene(BOSS_BAR)
  if (bossHealth) paint(BAR_LEFT, BAR_TOP, bossHealth * BAR_STEP, BAR_HEIGHT, BAR_COLOUR)
}

export function updatePanel(): void {
  turn = (turn + 1) & (POWER_KINDS - 1)
  if (turn === 0 || turn === 4) showNumber(SCORE_FIELD, score)
  else if (turn === 1) showNumber(SECONDS_FIELD, seconds % 60)
  else if (turn === 2) showNumber(BRICKS_FIELD, bricksLeft)
  else if (turn === 3) showNumber(MINUTES_FIELD, Math.idiv(seconds, 60))
  else if (turn === 5) showNumber(FALL_FIELD, secondsBeforeFall)
  else if (turn === 6) showNumber(LIVES_FIELD, lives)

  const ticksLeft = powerEnds[turn] - powerClock
  const shown = ticksLeft > 0 ? 1 + Math.idiv(ticksLeft - 1, TICKS_PER_SECOND) : 0
  if (shown === shownPowers[turn]) return
  if (!shown || !shownPowers[turn]) {
    const x = POWER_LEFT + turn * POWER_PITCH
    paint(x, POWER_TOP, POWER_PITCH - 1, POWER_HEIGHT, PANEL_COLOUR)
    if (shown) drawSprite(POWER_ICON + turn, x, POWER_TOP)
  }
  if (shown) drawNumber(POWER_FIELD + turn * POWER_PITCH, shown - 1, -1)
  shownPowers[turn] = shown
}
