// The line that announces new medals, one at a time. None of it runs in a tick that has no medal to show.
import { MEDAL_X_AT, MEDAL_Y_AT } from "../engine/formats"
import { clamp } from "../engine/rules/fixed"
import { setOverlay } from "../engine/graphics/screen"
import { drawLabel } from "../engine/graphics/shapes"
import { tick } from "../engine/loop/clock"
import { HEIGHT, WIDTH } from "../engine/graphics/display"
import { games, shownGame } from "./catalogue"
import { ShellSound } from "./choices"
import { NOTICE_COLOUR, NOTICE_PLATE_COLOUR } from "./data/medals"
import { PLAY_PAGE } from "./data/pages"
import { itemAt } from "./items"
import { beep, page } from "./menu"

const NOTICE_TICKS = 150
const NOTICE_HEIGHT = 7
/** Half the width of most letters in the small font, in pixels. */
const HALF_ADVANCE = 2
/** Allows for the margins, and for letters such as M. */
const WIDE_LETTERS_PIXELS = 8

/** A bit for each medal that is waiting for its notice, or has it on screen. */
export let unannounced = 0
/** The text of the notice on screen. */
let notice: string
let noticeBit = 0
let noticeEndsAt = 0

export function announce(bit: number): void {
  unannounced |= bit
  setOverlay(drawNotice)
}

/** Shows the current notice again from its start. Call it after a change of page, which removes notices. */
export function resumeNotices(): void {
  notice = undefined
  if (unannounced) setOverlay(drawNotice)
}

export function dropNotices(): void {
  unannounced = 0
}

function drawNotice(): void {
  const medals = games[shownGame].medals
  if (notice && tick >= noticeEndsAt) {
    unannounced &= ~noticeBit
    notice = undefined
  }
  if (!unannounced) {
    // An empty label, out of sight, frees the last one's picture.
    drawLabel("", WIDTH, 0, 0, 0)
    return setOverlay()
  }
  if (!notice) {
    let medal = 0
    while (!(unannounced & (noticeBit = 1 << medal))) medal++
    notice = `MEDAL: ${itemAt(medals, 2 * medal + 1).toString()}`
    noticeEndsAt = tick + NOTICE_TICKS
    beep(ShellSound.Medal)
  }
  // On an end page it takes the footer's place.
  const inPlay = page === PLAY_PAGE
  const half = HALF_ADVANCE * notice.length
  const x = clamp((inPlay ? medals[MEDAL_X_AT] : WIDTH / 2) - half, 0, WIDTH - 2 * half - WIDE_LETTERS_PIXELS)
  drawLabel(
    notice,
    x,
    inPlay ? medals[MEDAL_Y_AT] : HEIGHT - NOTICE_HEIGHT,
    NOTICE_COLOUR,
    NOTICE_PLATE_COLOUR,
  )
}
