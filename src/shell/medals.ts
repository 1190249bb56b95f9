// Earning, announcing and saving the open game's medals. None of it runs in a tick that has no medal to show.
import { MEDAL_COUNT_AT, MEDAL_X_AT, MEDAL_Y_AT } from "../engine/formats"
import { clamp } from "../engine/fixed"
import { setOverlay } from "../engine/graphics/screen"
import { drawLabel } from "../engine/graphics/shapes"
import { tick } from "../engine/loop"
import { HEIGHT, WIDTH } from "../engine/panel"
import { ShellSound } from "./choices"
import { games } from "./console"
import { NOTICE_COLOUR, NOTICE_PLATE_COLOUR } from "./data/medals"
import { PLAY_PAGE } from "./data/pages"
import { itemAt } from "./items"
import { shownGame } from "./launcher"
import { beep, page } from "./menu"
import { saveAfterTick, setsRecord } from "./play"
import { saveProgress } from "./progress"
import { medalBits, noteMedals, syncMedals } from "./standings"

const NOTICE_TICKS = 150
const NOTICE_HEIGHT = 7
/** Of most letters of the small font. */
const HALF_ADVANCE = 2
/** Allows for the margins, and for letters such as M. */
const WIDE_LETTERS_PIXELS = 8

/** A bit for each medal that is waiting for its notice, or has it on show. */
export let unannounced = 0
let unsaved = false
/** Of the notice on show. */
let notice: string
let noticeBit = 0
let noticeEndsAt = 0

/**
 * Gives the player a medal, by the number that `Medals.add` gave. Call it from `react`. The medal is announced
 * while play goes on, and saved at the next `savePoint`, pause or end of a run. It does nothing for a medal that
 * the player has, or in a run that sets no record, such as a bot's, a replay or one with a skipped level.
 */
export function awardMedal(medal: number): void {
  if (!setsRecord) return
  if (!(medal >= 0 && medal < games[shownGame].medals?.[MEDAL_COUNT_AT]))
    throw new RangeError(`game.medals has no medal ${medal}`)
  const bit = 1 << medal
  if (medalBits(shownGame) & bit) return
  noteMedals(shownGame, bit)
  unsaved = true
  unannounced |= bit
  setOverlay(drawNotice)
}

/**
 * Call it from `react` as play stops for a moment, such as between levels. New medals are then saved after this
 * tick, which takes about four frames.
 */
export function savePoint(): void {
  if (unsaved) saveAfterTick(saveProgress)
}

export async function saveMedals(): Promise<void> {
  if (unsaved) await syncMedals(shownGame)
  unsaved = false
}

/** After a change of page, which takes a notice down: shows it again from its start. */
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
  drawLabel(notice, x, inPlay ? medals[MEDAL_Y_AT] : HEIGHT - NOTICE_HEIGHT, NOTICE_COLOUR, NOTICE_PLATE_COLOUR)
}
