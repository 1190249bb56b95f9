// Help for a player who has stopped scoring: a crosshair appears on a brick, and then the brick blows up.
import { emit } from "pocket-arcade/rules"
import { bossHealth, hitBoss } from "./boss"
import { CELLS, Event, ROW_CELLS, STRENGTH_MASK } from "./constants"
import { countIdleSecond, idleSeconds } from "./score"
import { blowUp, bricksLeft, cells } from "./wall"

export const LAST_BRICKS = 3
// Seconds without a point before it aims, and from then until it fires.
export const LAST_BRICKS_WAIT_SECONDS = 4
export const WAIT_SECONDS = 10
export const AIM_SECONDS = 2
/** A cell of the wall's border, which stands for the boss once its bricks are gone. */
export const BOSS_TARGET = 1

/** The cell under the crosshair, or 0. It counts only while `idleSeconds` is not 0. */
export let helpTarget = 0

export function resetHelp(): void {
  helpTarget = 0
}

/** Aims at a brick, or blows it up, when it is time to. Call it once a second while a ball is in flight. */
export function helpIfIdle(): void {
  countIdleSecond()
  const wait = bricksLeft > LAST_BRICKS || bossHealth ? WAIT_SECONDS : LAST_BRICKS_WAIT_SECONDS
  if (idleSeconds < wait) helpTarget = 0
  else if (!helpTarget) {
    helpTarget = CELLS - ROW_CELLS
    while (helpTarget > BOSS_TARGET && !(cells[helpTarget] & STRENGTH_MASK)) helpTarget--
    emit(Event.HelpAims)
  } else if (idleSeconds >= wait + AIM_SECONDS) {
    if (cells[helpTarget]) blowUp(helpTarget)
    else if (bossHealth) hitBoss()
    helpTarget = 0
  }
}
