// Pages are data (see src/pack/pages.ts); these few functions show all of them.
import { paintRect } from "../engine/graphics/background"
import {
  CHOICE_BYTES,
  CHOICE_COUNT_AT,
  PAGE_PALETTE_AT,
  PaletteAt,
  PART_BYTES,
  SharedSprite,
} from "../engine/formats"
import { HAS_OWN_PALETTES } from "../engine/data/features"
import { showPalette } from "../engine/graphics/palette"
import { drawSprite } from "../engine/graphics/sprites"
import { paintText } from "../engine/graphics/text"
import { Button, consume, consumed, held, pressed } from "../engine/platform/input"
import { nextTick } from "../engine/loop/clock"
import { present } from "../engine/loop/frame"
import { paintScene } from "../engine/graphics/scene"
import { clearScreen, setOverlay } from "../engine/graphics/screen"
import { playSound } from "../engine/audio/sound"
import { inRange } from "../engine/rules/range"
import { BACK, REST_TICKS, ShellSound, STUCK_TICKS } from "./choices"
import { PAPER_COLOUR, VALUE_COLOUR, VALUE_FONT, VALUE_HEIGHT, VALUE_WIDTH } from "./data/pages"
import { SHELL_SOUNDS } from "./data/sounds"

/** The page on screen. Hosts read the screen's name from it. */
export let page: Buffer
/** The index of the choice that the cursor is on. */
export let cursor = 0

/** Draws the sprites of each frame that `wait` shows, until the page changes. */
export let foreground: () => void

let onQuiet: (ticks: number) => Promise<boolean>

/**
 * Sets what runs in each tick that a menu waits for a press. It gets the ticks waited, and returns true to reset
 * them.
 */
export function whenQuiet(handler: typeof onQuiet): void {
  onQuiet = handler
}

/** Starts a new screen that shows a `page`. */
export function openPage(next: Buffer): void {
  setPage(next)
  clearScreen(0)
  if (HAS_OWN_PALETTES) showPalette(next[PAGE_PALETTE_AT])
  paintScene(next)
}

export function beep(sound: ShellSound): void {
  playSound(SHELL_SOUNDS, sound)
}

/** Shows the screen for this many ticks. */
export async function wait(ticks: number): Promise<void> {
  while (ticks-- >= 1) {
    await present(foreground)
    await nextTick(true)
  }
}

/** Returns whether a button was pressed within this many ticks. That press does nothing else. */
export async function waitForPress(ticks: number): Promise<boolean> {
  while (ticks-- >= 1) {
    await wait(1)
    consume(pressed)
    if (pressed) return true
  }
  return false
}

/** Ignores the buttons for `ticks`, and then for as long as someone keeps pressing or holding them. Start ends the wait. */
export async function waitForRest(ticks: number): Promise<void> {
  for (let waited = 0; ticks--; waited++) {
    await wait(1)
    if (pressed & Button.Start) break
    if (pressed || (held & ~consumed && waited < STUCK_TICKS)) ticks = Math.max(ticks, REST_TICKS)
  }
}

/**
 * Shows what has been drawn until a button is pressed, and answers the press with a sound. With `repeatTicks`,
 * up or down counts again if it is down now and stays down for that long.
 */
export async function nextPress(repeatTicks?: number): Promise<Button> {
  let repeating = held & (Button.Up | Button.Down)
  let press = 0
  for (let ticks = 1; !press; ticks++) {
    await wait(1)
    repeating &= held
    press = pressed || (ticks === repeatTicks ? repeating : 0)
    if (!press && (await onQuiet(ticks))) ticks = 0
  }
  // Only these close a page. A direction stays live, so that it can be held ready for play.
  consume(press & (Button.A | Button.B | Button.Start))
  if (press !== Button.Start)
    beep(press & Button.A ? ShellSound.Accept : press & Button.B ? ShellSound.Back : ShellSound.Move)
  return press
}

/** `index` moved by the pad's last press, wrapping round from `count - 1` to 0 and back. */
export function stepIndex(index: number, count: number): number {
  if (pressed & (Button.Down | Button.Right)) index++
  if (pressed & (Button.Up | Button.Left)) index--
  return (index + count) % count
}

/** Runs the open page's choices from index `first`, and returns the chosen one's value, or `BACK`. */
export async function choose(first: number): Promise<number> {
  return await chooseWith(
    inRange("the first choice", first, 0, page[CHOICE_COUNT_AT] - 1),
    Button.A,
    Button.B,
  )
}

/** As `choose`, for a page on which more buttons than A pick a choice, or more than B go back. */
export async function chooseWith(first: number, pickButtons: number, backButtons: number): Promise<number> {
  cursor = first
  foreground = drawCursor
  while (true) {
    const press = await nextPress()
    if (press & pickButtons) return choiceAt(cursor)
    if (press & backButtons) return BACK
    cursor = stepIndex(cursor, page[CHOICE_COUNT_AT])
  }
}

/** The value of one of the open page's choices. */
export function choiceAt(index: number): number {
  return page[PART_BYTES + index * CHOICE_BYTES + 2]
}

function drawCursor(): void {
  const at = PART_BYTES + cursor * CHOICE_BYTES
  drawSprite(SharedSprite.Cursor, page[at], page[at + 1])
}

/** Opens a `page` and runs its choices from index `first`. Returns the chosen one's value, or `BACK`. */
export async function menu(choices: Buffer, first: number): Promise<number> {
  openPage(choices)
  return await choose(first)
}

/** Writes a digit, or ON or OFF, this far right of the cursor's place at one of the open page's choices. */
export function showValue(index: number, offset: number, value: number | boolean): void {
  const x = page[PART_BYTES + index * CHOICE_BYTES] + offset
  const y = page[PART_BYTES + index * CHOICE_BYTES + 1]
  paintRect(x, y, VALUE_WIDTH, VALUE_HEIGHT, PAPER_COLOUR)
  paintText(value === true ? "ON" : value === false ? "OFF" : `${value}`, x, y, VALUE_COLOUR, VALUE_FONT)
}

/** Shows `helpPages`, which the pad turns. Returns true when left with A, and false with B. */
export async function showHelp(pages: Buffer[]): Promise<boolean> {
  for (let index = 0; ; index = stepIndex(index, pages.length)) {
    openPage(pages[index])
    const press = await nextPress()
    if (press & (Button.A | Button.B)) return !(press & Button.B)
  }
}

/** Names the screen without drawing it. */
export function setPage(next: Buffer): void {
  page = next
  if (HAS_OWN_PALETTES) showPalette(PaletteAt.Play)
  foreground = undefined
  setOverlay()
}

/** Sets what is drawn in each frame of the open page, in place of the cursor. */
export function setForeground(draw?: () => void): void {
  foreground = draw
}
