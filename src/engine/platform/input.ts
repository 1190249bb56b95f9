// The buttons, sampled once a tick and debounced.

/**
 * A bit for each button. On two pads, A is the right pad's right and B is its down. Six buttons have no `Up2` or
 * `Left2`.
 */
export enum Button {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
  A = 16,
  B = 32,
  Up2 = 64,
  Left2 = 128,
  /** Pauses any game at once. Few boards have it, and no game can bind it. */
  Start = 256,
}

/** The buttons that index a control table: all but `Start`. */
export const GAME_BUTTONS = 255

/** The buttons that are down in this tick, or were at some moment since the last. */
export let held = 0
/** The buttons that went down in this tick. */
export let pressed = 0
/** The buttons whose press has been used up, such as by closing a menu. Play ignores each until it is released. */
export let consumed = 0

let read: () => number
/** Buttons seen since the last tick. A host adds `Start` here to pause a board that has no pin for it. */
export let latched = 0
let heldBefore = 0

export function startInput(readButtons: () => number): void {
  read = readButtons
}

/**
 * Remembers the buttons that are down until the next tick. Slow work calls it at least every 20 ms, so that a
 * short press is not missed.
 */
export function latchButtons(): void {
  latched |= read()
}

/** Sets `held` and `pressed` for a new tick. */
export function sampleButtons(): void {
  const now = latched | read()
  // A contact that was closed two ticks ago is bouncing, not pressed again.
  pressed = now & ~(held | heldBefore)
  if (consumed) consumed &= now | held
  heldBefore = held
  held = now
  latched = 0
}

/** Marks those of `buttons` that are down as `consumed`. */
export function consume(buttons: number): void {
  consumed |= held & buttons
}
