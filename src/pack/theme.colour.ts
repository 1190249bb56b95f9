// The look of the shared pages on the colour panel. Lengths are in pixels.
import { Font } from "./font"

export const CURSOR = `
  yy...
  yyy..
  yyyy.
  yyyyy
  yyyo.
  yyo..
  yo...`

/** The top of a page's title. */
export const TITLE_Y: number = 5
/** The letter of the colour behind a page's title. */
export const HEADER_COLOUR: string = "b"
export const FOOTER_COLOUR: string = "k"
export const FOOTER_GAP: number = 0
export const FOOTER_TEXT_Y: number = 120
/** The rows between the header's rule and the footer. */
export const BODY_TOP: number = 18
export const BODY_BOTTOM: number = 117
/** The space at the sides of a page. */
export const MARGIN: number = 6

/** The font of a menu's choices. */
export const MENU_FONT: Font = Font.Big
/** A menu's lines are this far apart, or as far as fits. */
export const MENU_PITCH: number = 15
/** Lines of help are this far apart, or as far as fits. */
export const HELP_PITCH: number = 12

/** The box for a game's picture in the launcher. */
export const COVER_LEFT: number = 16
export const COVER_TOP: number = 23
export const COVER_WIDTH: number = 128
export const COVER_HEIGHT: number = 72
export const COVER_BORDER_HEIGHT: number = COVER_HEIGHT + 2
export const COVER_TITLE_Y: number = 100
export const COVER_HEADING: string = "POCKET ARCADE"
export const DOTS_Y: number = 111
/** The top of the labels for the best score and the medals. */
export const STANDING_Y: number = 109

/** The frame-rate overlay is at the left edge, clear of every game's score and timers. */
export const OVERLAY_Y: number = 64

/** The enlargement of the countdown, which must fit in a HUD. */
export const COUNTDOWN_SCALE: number = 2

/** The enlargement and the top of an end page's title. */
export const END_TITLE_SCALE: number = 2
export const END_TITLE_Y: number = 10
/** The line for a new record. */
export const END_RECORD_Y: number = 30
/** The rows of an end page that are left to the game. */
export const END_TOP: number = 38
export const END_BOTTOM: number = 84

/** A table of high scores: the line that names its game and mode, and its rows. */
export const TABLE_HEADING_Y: number = 28
export const TABLE_TOP: number = 50
export const TABLE_PITCH: number = 20

/** A page of medals. */
export const MEDALS_PER_PAGE: number = 4
export const MEDALS_TOP: number = 25
export const MEDAL_PITCH: number = 23
export const MEDAL_TEXT_LEFT: number = 21

/** The hardware check. A bar is its label and the colours that its pixels take in turn. */
export const CHECK = {
  titleY: 6,
  bars: [
    ["RED", "r"],
    ["GREEN", "g"],
    ["BLUE", "b"],
    ["WHITE", "w"],
    ["BLACK", "k"],
  ],
  barY: 19,
  barHeight: 34,
  padY: 71,
  noteY: 95,
  leaveY: 111,
}
