// The hardware check: what a maker needs to see and hear to know that the board's file is right.
import { paintRect } from "../engine/graphics/background"
import { Button, held, pressed } from "../engine/platform/input"
import { frameMs } from "../engine/loop/clock"
import { markAllDirty } from "../engine/graphics/dirty"
import { TICKS_PER_SECOND } from "../engine/rules/outcome"
import { paintScene } from "../engine/graphics/scene"
import { MAX_VOLUME, setVolume } from "../engine/audio/sound"
import { paintGlyph, showNumber } from "../engine/graphics/text"
import { ShellSound } from "./choices"
import {
  CHECK_PAGE,
  FRAME_FIELD,
  LAMP_BYTES,
  LAMP_SIZE,
  LAMPS,
  LEAVE_BAR_LEFT,
  LEAVE_BAR_Y,
  LEAVE_TICKS,
  NO_NOTE,
  SCREEN_FIELD,
  SOUND_OFF_NOTE,
  START_NOTE,
} from "./data/check"
import { TEXT_COLOUR, VALUE_COLOUR } from "./data/pages"
import { beep, openPage, wait } from "./menu"
import { applySettings, settings } from "./preferences"
import { SettingAt } from "./record-formats"

/** The check ends by itself after this long without a press, in case no button works. */
const QUIET_TICKS = 120 * TICKS_PER_SECOND
const READING_TICKS = 30
/** The frame time is read this long after a press, once the slower frames that answer it are over. */
const SETTLED_TICKS = 4

/** Paints every button's lamp. Doing so in every tick is the work that FRAME times. */
function drawLamps(): void {
  for (let at = 0, bit = 1; at < LAMPS.length; at += LAMP_BYTES, bit <<= 1) {
    const x = LAMPS[at]
    const y = LAMPS[at + 1]
    paintRect(x, y, LAMP_SIZE, LAMP_SIZE, held & bit ? VALUE_COLOUR : 0)
    if (!(held & bit)) paintGlyph(LAMPS[at + 2], x + LAMPS[at + 3], y + 1, TEXT_COLOUR)
  }
}

export async function checkHardware(): Promise<void> {
  openPage(CHECK_PAGE)
  await wait(1)
  markAllDirty()
  await wait(1)
  showNumber(SCREEN_FIELD, frameMs)
  if (settings[SettingAt.Sound]) setVolume(MAX_VOLUME)
  const restingNote = settings[SettingAt.Sound] ? NO_NOTE : SOUND_OFF_NOTE
  beep(ShellSound.Scale)

  // Only a button that went down in here can leave, so one that is stuck stays lit.
  let leaveButtons = 0
  let heldTicks = 0
  let shownNote = NO_NOTE
  for (let quietTicks = 1; quietTicks < QUIET_TICKS && heldTicks < LEAVE_TICKS; quietTicks++) {
    if (pressed) {
      leaveButtons = pressed
      quietTicks = 1
      beep(ShellSound.Scale)
    }
    if (held & leaveButtons && !pressed)
      paintRect(LEAVE_BAR_LEFT + heldTicks++, LEAVE_BAR_Y, 1, 2, VALUE_COLOUR)
    else if (heldTicks) {
      paintRect(LEAVE_BAR_LEFT, LEAVE_BAR_Y, heldTicks, 2, 0)
      heldTicks = 0
    }
    if (quietTicks % READING_TICKS === SETTLED_TICKS) showNumber(FRAME_FIELD, frameMs)
    const note = held & Button.Start ? START_NOTE : restingNote
    if (note !== shownNote) paintScene(note)
    shownNote = note
    drawLamps()
    await wait(1)
  }
  await applySettings()
}
