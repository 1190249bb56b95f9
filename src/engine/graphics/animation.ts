import type { Whole } from "../rules/whole"

// An animation is one integer, so that it takes no heap: its first sprite in the low byte, then these.
export const ANIMATION_FRAMES_SHIFT = 8
export const ANIMATION_TICKS_SHIFT = 16

/** The sprite that an `animation` shows after this many ticks. It loops, backwards too. */
export function frameOf(animation: number, ticks: Whole): number {
  const frames = (animation >> ANIMATION_FRAMES_SHIFT) & 255
  // A plain sprite.
  if (!frames) return animation
  const ticksPerFrame = animation >> ANIMATION_TICKS_SHIFT
  const period = frames * ticksPerFrame
  const into = ticks % period
  return (animation & 255) + Math.idiv(into < 0 ? into + period : into, ticksPerFrame)
}
