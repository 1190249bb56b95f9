// What a dialogue box says, as rules see it. A page is as much as fits the box of both panels, so that a run takes
// the same presses on every board. dialogue-box.ts draws it.
import { Font } from "../engine/formats"
import { Button } from "../engine/platform/input"
import { lineEnd, nextLine } from "./wrap"

// The room for words in each panel's box: mono has the small font, and colour the big one.
export const MONO_TEXT_WIDTH = 114
export const MONO_LINES = 3
export const COLOUR_TEXT_WIDTH = 144
export const COLOUR_LINES = 4

/** A box of text that the player pages through. Make it in `start`, and show it with `drawDialogue`. */
export class Dialogue {
  /** Whether it is on the screen. */
  isOpen = false
  /** The page that it shows, from 0. */
  page = 0
  /** @internal Replays leave this out, so that correcting a word breaks none. `next` is where the next page starts. */
  unhashed = { text: "", words: "", next: 0 }

  /** Opens it on the first page of `text`, in place of any other. `\n` starts a new line, and a blank line a new page. */
  say(text: string): void {
    if (typeof text !== "string")
      throw new TypeError("say needs text; if it is a map's property, check the name")
    this.unhashed.text = text
    this.unhashed.next = skipBlanks(text, 0)
    this.page = -1
    this.turnPage()
  }

  /**
   * Call it in each `step`. A press of `action`, or else of `Button.A`, turns the page, and closes the last. It
   * returns whether the box was open, so `if (talk.step(pressed)) return Outcome.Playing` holds the game still.
   */
  step(pressed: number, action?: number): boolean {
    if (!this.isOpen) return false
    if (pressed & (action ?? Button.A)) this.turnPage()
    return true
  }

  private turnPage(): void {
    const { unhashed } = this
    const { text, next: start } = unhashed
    this.isOpen = start < text.length
    this.page = this.isOpen ? this.page + 1 : 0
    const monoEnd = pageEnd(text, start, MONO_TEXT_WIDTH, MONO_LINES, Font.Small)
    const colourEnd = pageEnd(text, start, COLOUR_TEXT_WIDTH, COLOUR_LINES, Font.Big)
    const end = monoEnd < colourEnd ? monoEnd : colourEnd
    unhashed.words = text.slice(start, end)
    unhashed.next = skipBlanks(text, end)
  }
}

/** Where the words that fit in a box end. */
function pageEnd(text: string, start: number, width: number, lines: number, font: Font): number {
  let end = start
  for (; lines > 0 && start < text.length; lines--) {
    const stop = lineEnd(text, start, width, font)
    if (stop === start) break
    end = stop
    start = nextLine
  }
  return end
}

function skipBlanks(text: string, index: number): number {
  while (index < text.length && " \t\r\n".indexOf(text[index]) >= 0) index++
  return index
}
