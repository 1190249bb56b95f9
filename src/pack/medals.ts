import { MAX_MEDALS, MEDAL_NAME_LETTERS } from "../engine/formats"
import { HEIGHT, WIDTH } from "../engine/graphics/display"
import { times } from "./art"
import { Font, glyphsOf, textWidth } from "./font"
import { MEDAL_TEXT_LEFT } from "./theme"

const LABEL_HEIGHT = 7

/** Byte strings, each after its length, for the shell's `itemAt`. */
export function packItems(items: Buffer[]): number[] {
  return items.flatMap((item) => [item.length, ...times(item.length, (at) => item[at])])
}

/** Makes `Game.medals`: `add` each medal, then `pack` them. */
export class Medals {
  private texts: string[] = []

  /**
   * A new medal is announced in play by a line of small text, as nearly centred on `x` as fits and with its top at
   * `y`: by default in the top left corner. Choose a place that the player need not watch.
   */
  constructor(
    private x = 0,
    private y = 0,
  ) {
    if (!(x >= 0 && x <= WIDTH && y >= 0 && y + LABEL_HEIGHT <= HEIGHT))
      throw new Error(`medals announced at (${x}, ${y}) would run off the ${WIDTH}×${HEIGHT} panel`)
  }

  /** Returns the medal's number, for `awardMedal`. Saves go by that number, so add new medals last. Up to 16. */
  add(name: string, goal: string): number {
    const texts = [name.toUpperCase(), goal.toUpperCase()]
    if (texts.some((words) => !glyphsOf(words, Font.Small).length))
      throw new Error("a medal needs a name and a goal")
    if (name.length > MEDAL_NAME_LETTERS)
      throw new Error(`the medal's name "${name}" has more than ${MEDAL_NAME_LETTERS} characters`)
    if (MEDAL_TEXT_LEFT + textWidth(texts[1], Font.Small) > WIDTH)
      throw new Error(`the medal's goal "${goal}" is too wide for the panel`)
    if (this.texts.length === 2 * MAX_MEDALS) throw new Error(`a game has up to ${MAX_MEDALS} medals`)
    return this.texts.push(...texts) / 2 - 1
  }

  /** Returns `Game.medals`, after the last `add`. */
  pack(): Buffer {
    const head = Buffer.from([this.texts.length / 2, this.x, this.y])
    return Buffer.from(packItems([head, ...this.texts.map((words) => Buffer.from(words))]))
  }
}
