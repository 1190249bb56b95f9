// A game in which each button changes one kind of record.
import {
  awardMedal,
  BACK,
  Button,
  type Game,
  highestLevel,
  newRun,
  nextPress,
  openPage,
  reachLevel,
  readSaved,
  savePoint,
  writeSaved,
} from "pocket-arcade"
import { CONTROLS, MEDALS, SHOP_PAGE } from "./data/pages"
import { score, start, step } from "./rules"

const COINS = 0
const BOUGHT = 1

/** Up buys. A starts the first mode, and right the second, whose option is the coins. */
async function setUp(): Promise<number> {
  openPage(SHOP_PAGE)
  while (true) {
    const press = await nextPress()
    if (press & Button.Up) writeSaved(BOUGHT, readSaved(BOUGHT) + 1)
    if (press & Button.A) return newRun(0, 1, 0)
    if (press & Button.Right) return newRun(1, 1, readSaved(COINS))
    if (press & Button.B) return BACK
  }
}

function react(_event: number, pressed: number): void {
  if (pressed & Button.Right) return savePoint()
  if (pressed & Button.Up) awardMedal(Math.idiv(score, 10) % 10)
  if (pressed & Button.Down) reachLevel(highestLevel() + 1)
  if (pressed & Button.Left) writeSaved(COINS, readSaved(COINS) + 1)
}

export const game: Game = {
  start,
  step,
  react,
  setUp,
  controls: [CONTROLS, CONTROLS],
  medals: MEDALS,
  score: () => score,
  draw() {},
}
