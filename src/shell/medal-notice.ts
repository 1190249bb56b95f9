// The line that announces new medals, one at a time. None of it runs in a tick that has no medal to show.
import { HAS_OWN_PALETTES } from "../engine/data/features"
import { MEDAL_X_AT, MEDAL_Y_AT, PaletteAt } from "../engine/formats"
import { clamp } from "../engine/rules/fixed"
import { showPalette } from "../engine/graphics/palette"
import { setOverlay } from "../engine/graphics/screen"
import { drawLabel } from "../engine/graphics/labels"
import { drawRect } from "../engine/graphics/shapes"
import { tick } from "../engine/loop/clock"
import { HEIGHT, WIDTH } from "../engine/graphics/display"
import { games, shownGame } from "./catalogue"
import { ShellSound } from "./choices"
import { FOOTER_COLOUR, FOOTER_NOTICE_Y, FOOTER_TOP, NOTICE_COLOUR, NOTICE_PLATE_COLOUR } from "./data/medals"
import { PLAY_PAGE } from "./data/pages"
import { itemAt } from "./items"
import { beep, page } from "./menu"

const NOTICE_TICKS = 150
/** Half the width of most letters in the small font, in pixels. */
const HALF_ADVANCE = 2
/** Allows for the margins, and for letters such as M. */
const WIDE_LETTERS_PIXELS = 8

/** A bit for each medal that is waiting for its notice, or has it on screen. */
export let unannounced = 0

export function announce(bit: number): void {
  const waiting = unannounced
  unannounced |= bit
  if (!waiting) resumeNotices()
}

export function dropNotices(): void {
  unannounced = 0
}

/** Shows the first notice that is due, from its start. A change of page takes one down, so this must follow. */
export function resumeNotices(): void {
  if (!unannounced) return
  let medal = 0
  while (!(unannounced & (1 << medal))) medal++
  const medals = games[shownGame].medals
  const words = `MEDAL: ${itemAt(medals, 2 * medal + 1).toString()}`
  const inPlay = page === PLAY_PAGE
  const half = HALF_ADVANCE * words.length
  const x = clamp((inPlay ? medals[MEDAL_X_AT] : WIDTH / 2) - half, 0, WIDTH - 2 * half - WIDE_LETTERS_PIXELS)
  const y = inPlay ? medals[MEDAL_Y_AT] : FOOTER_NOTICE_Y
  const endsAt = tick + NOTICE_TICKS
  beep(ShellSound.Medal)
  setOverlay(() => {
    if (HAS_OWN_PALETTES && inPlay) showPalette(tick < endsAt ? PaletteAt.Notice : PaletteAt.Play)
    if (tick < endsAt) {
      if (!inPlay) drawRect(0, FOOTER_TOP, WIDTH, HEIGHT - FOOTER_TOP, FOOTER_COLOUR)
      return drawLabel(words, x, y, NOTICE_COLOUR, NOTICE_PLATE_COLOUR)
    }
    // An empty label, out of sight, frees this one's picture.
    drawLabel("", WIDTH, 0, 0, 0)
    unannounced &= ~(1 << medal)
    setOverlay()
    resumeNotices()
  })
}
