// The assets that a game gets when it leaves them out. tools/build/link/complete-game.ts calls these by name.
import { Button } from "../engine/platform/input"
import { TICKS_PER_SECOND } from "../engine/rules/outcome"
import { WIDTH } from "../engine/graphics/display"
import { enlarge, heightOf, times, widthOf } from "./art"
import { titlesOfModes } from "./catalogue"
import { controls, pausePrompt } from "./controls"
import { Font, hasGlyph, textWidth } from "./font"
import { isTooDarkForBlack } from "./mono"
import { hints, TWO_PADS } from "./pads"
import { coverPage, endPage, frame, helpPages, list, PAPER, pausePage } from "./pages"
import { Fields, page, picture, rect, text } from "./scene"
import { firstPicture } from "./sprites"
import * as theme from "./theme"

export { packPalettes as palettes } from "./game-colours"
export { packSprites as sprites } from "./sprites"

interface About {
  title: string
  modes: string[]
  modeTitles?: Record<string, string>
  /** The members of `Button` that the game's source names. */
  buttons: string[]
}

const TITLE_WIDTH = WIDTH - 24
const MAX_COVER_SCALE = 6

/** As much of a name as the font has letters for, and the panel has room for. */
function label(name: string): string {
  const letters = [...name.toUpperCase()].filter((letter) => hasGlyph(letter, Font.Big))
  while (textWidth(letters.join(""), Font.Big) > TITLE_WIDTH) letters.pop()
  return letters.join("")
}

/** The game's first sprite, as large as fits. */
export function cover({ title }: About): Buffer {
  const { COVER_LEFT: left, COVER_TOP: top, COVER_WIDTH: width, COVER_HEIGHT: height } = theme
  const fit = firstPicture
    ? Math.min(width / widthOf(firstPicture), (height - 2) / heightOf(firstPicture))
    : 0
  if (fit < 1) return coverPage(label(title))
  const art = enlarge(firstPicture, Math.min(Math.floor(fit), MAX_COVER_SCALE))
  return coverPage(
    label(title),
    // The box is black.
    isTooDarkForBlack(firstPicture) ? rect(left, top, width, height, "l") : [],
    picture(left + ((width - widthOf(art)) >> 1), top + ((height - heightOf(art)) >> 1), art),
  )
}

/** A bank with no sounds. */
export function sounds(): Buffer {
  return Buffer.from([0])
}

/** In the order that they are taken for pause. */
const PAUSE_CANDIDATES = ["B", "Up", "Down", "Left", "Right", "A"] as const

/** Six buttons have none to spare, so pause takes one that the game does not use, which then gives no action. */
function sixButtonControls(bindings: [number, number][], used: string[]): Buffer {
  const spare = PAUSE_CANDIDATES.find((name) => !used.includes(name))
  if (spare) return controls(bindings, Button[spare], spare === "B" ? 1 : TICKS_PER_SECOND / 2)
  return controls(bindings, Button.A | Button.B, TICKS_PER_SECOND, { mutes: Button.A | Button.B })
}

export function buttonsAsActions({ modes, buttons: used }: About): Buffer[] {
  const buttons = [Button.Up, Button.Down, Button.Left, Button.Right, Button.A, Button.B]
  const bindings = buttons.map((button): [number, number] => [button, button])
  const table = TWO_PADS ? controls(bindings, Button.Up2) : sixButtonControls(bindings, used)
  return times(modes.length, () => table)
}

export function help(about: About): Buffer[] {
  return helpPages([label(about.title), [[pausePrompt(buttonsAsActions(about)[0]), "PAUSE"]]])
}

/** For a game with controls of its own, of which nothing is known here. */
export function noHelp({ title }: About): Buffer[] {
  return helpPages([label(title), [["SORRY,", "THIS GAME HAS NO HELP"]]])
}

export function pause(): Buffer {
  return pausePage(false)
}

/** Empty for a game with one mode. */
export function modePage({ title, modes, modeTitles }: About): Buffer {
  if (modes.length === 1) return Buffer.alloc(0)
  const { choices, part } = list(titlesOfModes({ modes, modeTitles }).map(label))
  return page("mode", choices, frame(label(title), hints("OK", "BACK")), part)
}

const SCORE_Y = (theme.END_TOP + theme.END_BOTTOM - 7) >> 1

/** The end pages for a game over and for a victory. */
export function endPages(): Buffer[] {
  const heading = text(WIDTH / 2 - 33, SCORE_Y, "SCORE", "w", Font.Big)
  return [
    endPage("game-over", "GAME OVER", "PLAY AGAIN", heading),
    endPage("victory", "YOU WIN!", "PLAY AGAIN", heading),
  ]
}

export function endScoreField(): number {
  return new Fields().add(WIDTH / 2 + 4, SCORE_Y, 5, "y", PAPER, Font.Big)
}
