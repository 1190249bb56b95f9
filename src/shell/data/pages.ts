import { HEIGHT, WIDTH } from "../../engine/graphics/display"
import { firstThatFits, Font, fontHeight, textWidth } from "../../pack/font"
import { hints } from "../../pack/pads"
import { footer, frame, list, PAPER } from "../../pack/pages"
import { colour } from "../../pack/palette"
import { centred, page, rect, scene } from "../../pack/scene"
import {
  BODY_BOTTOM,
  BODY_TOP,
  DOTS_Y as THEME_DOTS_Y,
  MENU_FONT,
  MENU_PITCH,
  OVERLAY_Y as THEME_OVERLAY_Y,
} from "../../pack/theme"
import { SettingChoice } from "../choices"
import { SettingAt } from "../record-formats"

/** Play and the demo draw nothing of their own here; they are pages so that hosts can name the screen. */
export const PLAY_PAGE = page("play", [])
export const DEMO_PAGE = page("demo", [])
export const DEMO_MARK_X = (WIDTH - textWidth("DEMO", Font.Small) - 2) >> 1
export const DEMO_MARK_Y = HEIGHT / 2
export const OVERLAY_Y = THEME_OVERLAY_Y

const endHints = hints("OK", "QUIT")
/** For an end page on which either choice leads to the initials page. */
export const RECORD_FOOTER = scene(
  footer(firstThatFits(WIDTH, `${endHints}   INITIALS FIRST`, `${endHints}  SIGN FIRST`)),
)

export const DOTS_Y = THEME_DOTS_Y
export const DOT_COLOUR = colour("l")
export const PAPER_COLOUR = colour(PAPER)
export const TEXT_COLOUR = colour("w")
export const VALUE_COLOUR = colour("y")

export const VALUE_FONT: Font = MENU_FONT
export const VALUE_WIDTH = textWidth("OFF", MENU_FONT)
export const VALUE_HEIGHT = fontHeight(MENU_FONT)
/** How far right of the cursor a value stands, after a label as wide as this. */
const offsetAfter = (label: string): number => VALUE_HEIGHT + 2 + textWidth(`${label}  `, MENU_FONT)
export const SWITCH_OFFSET = offsetAfter("VOLUME")
export const SETTINGS_VALUE_OFFSET = offsetAfter("BRIGHTNESS ")

function settingsPage(canDim: boolean): Buffer {
  const items: [string, number][] = [
    ["SOUND", SettingAt.Sound],
    ["VOLUME", SettingAt.Volume],
    ["FRAME TIME", SettingAt.FrameTime],
    ["BRIGHTNESS", SettingAt.Brightness],
    ["HIGH SCORES", SettingChoice.Scores],
    ["HARDWARE CHECK", SettingChoice.Check],
    ["MEDALS", SettingChoice.Medals],
    ["MUSIC", SettingChoice.Music],
  ]
  const offered = items.filter(([, value]) => canDim || value !== SettingAt.Brightness)
  const { choices, part, tops } = list(
    offered.map(([label]) => label),
    BODY_TOP,
    BODY_BOTTOM,
    offered.map(([, value]) => value),
  )
  const steps = hints("OK", "BACK")
  return page(
    "settings",
    choices,
    frame("SETTINGS", firstThatFits(WIDTH, `←→ CHANGE   ${steps}`, `←→   ${steps}`)),
    // Where the list fills the body, the header's rule would touch it.
    tops[0] === BODY_TOP ? rect(0, BODY_TOP - 1, WIDTH, 1, PAPER) : [],
    part,
  )
}
export const SETTINGS_PAGE = settingsPage(true)
export const UNDIMMABLE_SETTINGS_PAGE = settingsPage(false)

export const ERROR_PAGE = page(
  "error",
  [],
  frame("SORRY!", hints("OK")),
  centred(HEIGHT / 2 - MENU_PITCH + 2, "THE GAME STOPPED", "w", MENU_FONT),
  centred(HEIGHT / 2 + 2, "ON AN ERROR", "w", MENU_FONT),
)
