import { HAS_OWN_PALETTES } from "../engine/data/features"
import { PaletteAt, SharedSprite } from "../engine/formats"
import { Game } from "../engine/game"
import { showPalette } from "../engine/graphics/palette"
import { setOverlay } from "../engine/graphics/screen"
import { spriteWidth } from "../engine/graphics/sheet"
import { drawSprite } from "../engine/graphics/sprites"
import { Button, pressed } from "../engine/platform/input"
import { WIDTH } from "../engine/graphics/display"
import { ShellSound } from "./choices"
import { PLAY_PAGE } from "./data/pages"
import { beep, setForeground, setPage, wait } from "./menu"

const DIGIT_TICKS = 24
/** Each digit goes before the next comes, so that in any game all of the screen is seen before play resumes. */
const SHOWN_TICKS = 16

/** Shows the game as it stands, with a countdown over its HUD. Returns false if Start cancels it. */
export async function countDown(game: Game): Promise<boolean> {
  setPage(PLAY_PAGE)
  game.drawAll()
  if (HAS_OWN_PALETTES) showPalette(PaletteAt.Notice)
  setForeground(game.draw)
  const at = game.countdownAt
  let digit = SharedSprite.CountdownOne + 2
  const drawDigit = (): void =>
    drawSprite(digit, at ? at[0] : (WIDTH - spriteWidth(digit)) >> 1, at ? at[1] : 0)
  for (; digit >= SharedSprite.CountdownOne; digit--) {
    setOverlay(drawDigit)
    beep(ShellSound.Count)
    for (let ticks = 0; ticks < DIGIT_TICKS; ticks++) {
      if (ticks === SHOWN_TICKS) setOverlay()
      await wait(1)
      if (pressed & Button.Start) return false
    }
  }
  if (HAS_OWN_PALETTES) showPalette(PaletteAt.Play)
  beep(ShellSound.Go)
  return true
}
