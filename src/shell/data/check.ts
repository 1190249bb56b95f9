import { HEIGHT, WIDTH } from "../../engine/graphics/display"
import { plot } from "../../pack/art"
import { Font, fontHeight, glyphsOf, textWidth } from "../../pack/font"
import { TWO_PADS } from "../../pack/pads"
import { centred, Fields, page, Part, picture, rect, scene, text } from "../../pack/scene"
import { CHECK, MENU_FONT } from "../../pack/theme"

/** How long a button is held to leave the check. A bar grows by a pixel a tick meanwhile. */
export const LEAVE_TICKS = 90
export const LEAVE_BAR_LEFT = (WIDTH - LEAVE_TICKS) / 2
export const LEAVE_BAR_Y = CHECK.leaveY + 7

function box(x: number, y: number, width: number, height: number): Part {
  return rect(x, y, width, height, "w").concat(rect(x + 1, y + 1, width - 2, height - 2, "k"))
}

const BAR_GAP = 4
const barPitch = Math.floor((WIDTH - 2 * BAR_GAP) / CHECK.bars.length)
const bars = CHECK.bars.map(([label, letters], index) => {
  const middle = (WIDTH + (2 * index + 1 - CHECK.bars.length) * barPitch) >> 1
  const width = barPitch - BAR_GAP
  const fill = plot(width - 2, CHECK.barHeight - 2, (x, y) => letters[(x + y) % letters.length])
  return box(middle - width / 2, CHECK.barY, width, CHECK.barHeight).concat(
    picture(middle - width / 2 + 1, CHECK.barY + 1, fill),
    centred(CHECK.barY + CHECK.barHeight + 2, label, "w", Font.Small, middle),
  )
})

export const LAMP_SIZE = fontHeight(MENU_FONT) + 2
const lampPitch = LAMP_SIZE + 1
const LEFT_PAD_X = 6
const RIGHT_PAD_X = WIDTH - LEFT_PAD_X - 3 * lampPitch + 1
type Lamp = [padX: number, column: number, row: number, label: string]
/** In the order of `Button`. */
const lamps: Lamp[] = [
  [LEFT_PAD_X, 1, 0, "↑"],
  [LEFT_PAD_X, 1, 2, "↓"],
  [LEFT_PAD_X, 0, 1, "←"],
  [LEFT_PAD_X, 2, 1, "→"],
  [RIGHT_PAD_X, 2, 1, TWO_PADS ? "→" : "A"],
  [RIGHT_PAD_X, 1, 2, TWO_PADS ? "↓" : "B"],
  [RIGHT_PAD_X, 1, 0, "↑"],
  [RIGHT_PAD_X, 0, 1, "←"],
]
const placed = lamps
  .slice(0, TWO_PADS ? 8 : 6)
  .map(([padX, column, row, label]) => [
    padX + column * lampPitch,
    CHECK.padY + row * lampPitch,
    glyphsOf(label, MENU_FONT)[0],
    (LAMP_SIZE - textWidth(label, MENU_FONT)) >> 1,
  ])
/** For each button: x, y, its label's glyph, and how far in that stands. */
export const LAMPS = Buffer.from(placed.flatMap((lamp) => lamp))
export const LAMP_BYTES = placed[0].length

const LABEL_X = WIDTH / 2 - 27
const NUMBER_X = WIDTH / 2 + 3
const FRAME_Y = CHECK.noteY - 2 * lampPitch
const SCREEN_Y = CHECK.noteY - lampPitch
const reading = (y: number, label: string): Part =>
  text(LABEL_X, y, label, "c").concat(text(NUMBER_X + 15, y, "MS", "c"))
const fields = new Fields()
export const FRAME_FIELD = fields.add(NUMBER_X, FRAME_Y, 3, "w", "k")
export const SCREEN_FIELD = fields.add(NUMBER_X, SCREEN_Y, 3, "w", "k")

/** A line under the readings. It is also the lamp of the few boards that have Start. */
const blankNote = rect(LABEL_X, CHECK.noteY, WIDTH - 2 * LABEL_X, 5, "k")
export const NO_NOTE = scene(blankNote)
export const SOUND_OFF_NOTE = scene(blankNote, centred(CHECK.noteY, "SOUND IS OFF", "o"))
export const START_NOTE = scene(blankNote, centred(CHECK.noteY, "START", "y"))

export const CHECK_PAGE = page(
  "hardware-check",
  [],
  box(0, 0, WIDTH, HEIGHT),
  centred(CHECK.titleY, "↑ HARDWARE CHECK ↑", "w", MENU_FONT),
  ...bars,
  ...placed.map(([x, y]) => box(x - 1, y - 1, LAMP_SIZE + 2, LAMP_SIZE + 2)),
  reading(FRAME_Y, "FRAME"),
  reading(SCREEN_Y, "SCREEN"),
  centred(CHECK.leaveY, "HOLD ANY BUTTON TO LEAVE", "y"),
)
