import type { Whole } from "../rules/whole"

// An animation is one integer, so that it takes no heap: its first sprite in the low byte, then these.
export const ANIMATION_FRAMES_SHIFT = 8
export const ANIMATION_TICKS_SHIFT = 16

/** The sprite that an `animation` shows after this many ticks. It loops. */
export function frameOf(animation: number, ticks: Whole): number {
  const frames = (animation >> ANIMATION_FRAMES_SHIFT) & 255
  return (animation & 255) + (Math.idiv(ticks, animation >> ANIMATION_TICKS_SHIFT) % frames)
}
