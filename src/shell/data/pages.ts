import { WIDTH } from "../../engine/panel"
import { Font, fontHeight, textWidth } from "../../pack/font"
import { hints } from "../../pack/pads"
import { frame, list, PAPER } from "../../pack/pages"
import { colour } from "../../pack/palette"
import { Fields, page } from "../../pack/scene"
import { DOTS_Y as THEME_DOTS_Y, MENU_FONT } from "../../pack/theme"

/** Play draws nothing of its own here; it is a page so that hosts can name the screen. */
export const PLAY_PAGE = page("play", [])

export const DOTS_Y = THEME_DOTS_Y
export const DOT_COLOUR = colour("l")
export const PAPER_COLOUR = colour(PAPER)

/** A switch's ON or OFF stands this far right of the cursor, in this font. */
export const SWITCH_OFFSET = fontHeight(MENU_FONT) + 2 + textWidth("VOLUME  ", MENU_FONT)
export const SWITCH_FONT: Font = MENU_FONT
export const SWITCH_COLOUR = colour("y")

const settings = list(["SOUND" + " ".repeat(9), "VOLUME"])
export const SETTINGS_PAGE = page(
  "settings",
  settings.choices,
  frame("SETTINGS", hints("CHANGE", "BACK")),
  settings.part,
)
export const VOLUME_FIELD = new Fields().add(
  Math.min(WIDTH, settings.choices[1].x + SWITCH_OFFSET),
  settings.tops[1],
  1,
  "y",
  PAPER,
  MENU_FONT,
)
