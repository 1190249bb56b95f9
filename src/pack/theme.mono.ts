// The look of the shared pages on the mono panel. See theme.colour.ts for what each of these means.
import { Font } from "./font"

export const CURSOR = `
  #..
  ##.
  ###
  ##.
  #..`

export const TITLE_Y: number = 0
export const HEADER_COLOUR: string = "k"
export const FOOTER_COLOUR: string = "k"
export const FOOTER_GAP: number = 1
export const FOOTER_TEXT_Y: number = 58
export const BODY_TOP: number = 9
export const BODY_BOTTOM: number = 57
export const MARGIN: number = 1

export const MENU_FONT: Font = Font.Small
export const MENU_PITCH: number = 10
export const HELP_PITCH: number = 9

export const COVER_LEFT: number = 16
export const COVER_TOP: number = 11
export const COVER_WIDTH: number = 96
export const COVER_HEIGHT: number = 40
/** It is open at the bottom, where the best score and the medals would cut into it. */
export const COVER_BORDER_HEIGHT: number = COVER_HEIGHT - 1
export const COVER_TITLE_Y: number = 0
/** There is no room for one: the game's title stands in the header. */
export const COVER_HEADING: string = ""
export const DOTS_Y: number = 53
export const STANDING_Y: number = 50

/** The frame-rate overlay is at the left edge, clear of every game's score and timers. */
export const OVERLAY_Y: number = 36

export const COUNTDOWN_SCALE: number = 1

export const END_TITLE_SCALE: number = 1
export const END_TITLE_Y: number = 0
export const END_RECORD_Y: number = 9
export const END_TOP: number = 14
export const END_BOTTOM: number = 40

export const TABLE_HEADING_Y: number = 12
export const TABLE_TOP: number = 22
export const TABLE_PITCH: number = 11

export const MEDALS_PER_PAGE: number = 3
export const MEDALS_TOP: number = 11
export const MEDAL_PITCH: number = 16
export const MEDAL_TEXT_LEFT: number = 13

export const CHECK = {
  titleY: 3,
  bars: [
    ["LIT", "w"],
    ["HALF", "wk"],
    ["DARK", "k"],
  ],
  barY: 10,
  barHeight: 7,
  padY: 27,
  noteY: 44,
  leaveY: 53,
}
