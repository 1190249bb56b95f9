// Pictures of buttons, which stay correct whichever key or gamepad button is mapped to them.
import { Button } from "../engine/platform/input"
import { PIXEL_BITS } from "../engine/graphics/display"
import { block, centreOn, overlay, rowsOf, times } from "./art"
import { TWO_PADS } from "./pads"

/** As tall as the big font. In a line of the small font it stands out by a row at each side. */
export const ICON_HEIGHT = 7

const CAP = `
  .yyyyy.
  yyyyyyy
  yyyyyyy
  yyyyyyy
  yyyyyyy
  yyyyyyy
  .yyyyy.`
/** The marks on six buttons, in the order of `Button`, with a space between rows. */
const MARKS = [
  "..... ..k.. .kkk. kkkkk .....",
  "..... kkkkk .kkk. ..k.. .....",
  "...k. ..kk. .kkk. ..kk. ...k.",
  ".k... .kk.. .kkk. .kk.. .k...",
  "..k.. .k.k. .kkk. .k.k. .k.k.",
  ".kk.. .k.k. .kk.. .k.k. .kk..",
]

/** One of six buttons: a cap with its mark cut out. */
function cap(mark: string): string {
  return centreOn(CAP, mark.replaceAll(" ", "\n")).replaceAll("k", ".")
}

/** With no grey to set the lit arm off, a mono pad is thin. */
const ARM_WIDTH = PIXEL_BITS === 1 ? 1 : 3
const CROSS = [block(ICON_HEIGHT, ARM_WIDTH, "d"), block(ARM_WIDTH, ICON_HEIGHT, "d")].reduce(
  (art, bar) => centreOn(art, bar),
  block(ICON_HEIGHT, ICON_HEIGHT, "."),
)
/** The x, y, width and height of the end of a pad's arm: up, down, left and right. */
const ARM_ENDS = [
  [2, 0, 3, 2],
  [2, 5, 3, 2],
  [0, 2, 2, 3],
  [5, 2, 2, 3],
]

/** One of two pads, whose `arms` are lit if they are among `buttons`. */
function pad(buttons: number, ...arms: Button[]): string {
  return ARM_ENDS.filter((_, index) => buttons & arms[index]).reduce(
    (art, [x, y, width, height]) => overlay(art, block(width, height, "y"), x, y),
    CROSS,
  )
}

/** A picture of some buttons. With two pads both are shown, side by side, so that it is clear which is meant. */
export function buttonArt(buttons: number): string {
  const parts = TWO_PADS
    ? [
        pad(buttons, Button.Up, Button.Down, Button.Left, Button.Right),
        pad(buttons, Button.Up2, Button.B, Button.Left2, Button.A),
      ]
    : MARKS.filter((_, index) => buttons & (1 << index)).map(cap)
  return times(ICON_HEIGHT, (y) => parts.map((art) => rowsOf(art)[y]).join("..")).join("\n")
}
