// Pages are data (see src/pack/pages.ts); these few functions show all of them.
import { paint } from "../engine/canvas"
import { CHOICE_BYTES, CHOICE_COUNT_AT, FIRST_CHARACTER, PART_BYTES, SharedSprite } from "../engine/formats"
import { Button, pressed } from "../engine/input"
import { nextTick, present } from "../engine/loop"
import { drawScene } from "../engine/scene"
import { clearScreen } from "../engine/screen"
import { playSound } from "../engine/sound"
import { place, TOP_SLOT } from "../engine/sprites"
import { drawGlyph } from "../engine/text"
import { BACK, ShellSound } from "./choices"
import { PAPER_COLOUR, SWITCH_COLOUR, SWITCH_FONT, SWITCH_OFFSET } from "./data/pages"
import { SHELL_SOUNDS } from "./data/sounds"

/** The page on show. Hosts read the screen's name from it. */
export let page: Buffer
/** The index of the choice that the cursor is on. */
export let cursor = 0

export function openPage(next: Buffer): void {
  page = next
  clearScreen(0, 0)
  drawScene(next)
}

export function beep(sound: ShellSound): void {
  playSound(SHELL_SOUNDS, sound)
}

export async function wait(ticks: number): Promise<void> {
  while (ticks--) {
    await present()
    await nextTick()
  }
}

/** Shows what has been drawn until a button is pressed, and answers the press with a sound. */
export async function nextPress(): Promise<Button> {
  await wait(1)
  while (!pressed) await wait(1)
  beep(pressed & Button.A ? ShellSound.Accept : pressed & Button.B ? ShellSound.Back : ShellSound.Move)
  return pressed
}

/** `index` moved on by the pad's last press, round a ring of `count`. */
export function stepIndex(index: number, count: number): number {
  if (pressed & (Button.Down | Button.Right)) index++
  if (pressed & (Button.Up | Button.Left)) index--
  return (index + count) % count
}

/** Runs the open page's choices from index `first`, and gives the chosen one's value, or `BACK`. */
export async function choose(first: number, onMove?: (index: number) => void): Promise<number> {
  cursor = first
  while (true) {
    const at = PART_BYTES + cursor * CHOICE_BYTES
    place(TOP_SLOT, SharedSprite.Cursor, page[at], page[at + 1])
    if (onMove) onMove(cursor)
    const press = await nextPress()
    if (press & Button.A) return page[at + 2]
    if (press & Button.B) return BACK
    cursor = stepIndex(cursor, page[CHOICE_COUNT_AT])
  }
}

export async function menu(choices: Buffer, first: number): Promise<number> {
  openPage(choices)
  return await choose(first)
}

/** Writes ON or OFF beside one of the open page's choices. */
export function showSwitch(index: number, on: boolean): void {
  let x = page[PART_BYTES + index * CHOICE_BYTES] + SWITCH_OFFSET
  const y = page[PART_BYTES + index * CHOICE_BYTES + 1]
  paint(x, y, 18, 7, PAPER_COLOUR)
  const word = on ? "ON" : "OFF"
  for (let i = 0; i < word.length; i++) {
    x = drawGlyph(word.charCodeAt(i) + (SWITCH_FONT - FIRST_CHARACTER), x, y, SWITCH_COLOUR)
  }
}

/** The pad turns the pages. Gives true when left with A, and false with B. */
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
}
