// What the two shooters' rules share.
import { Button, ONE } from "pocket-arcade/rules"
import { SINES } from "./data/waves"

export enum Event {
  Fired,
  Struck,
  Destroyed,
  Hurt,
  BossArrived,
}

export const RELOAD_TICKS = 10
export const SHIELD_TICKS = 120
export const SHAKE_TICKS = 15
export const BLAST_TICKS = 16
export const FLASH_TICKS = 4
export const VOLLEY_TICKS = 40
export const VOLLEY_PELLETS = 12

export type Fire = (x: number, y: number, angle: number, speed: number) => void

// Angles are 64ths of a turn.
export const sine = (angle: number): number => SINES[angle & 63]
export const cosine = (angle: number): number => SINES[(angle + 16) & 63]

export function angleOf(dx: number, dy: number): number {
  const angle = 16 - Math.idiv(16 * dx, Math.abs(dx) + Math.abs(dy) + 1)
  return dy < 0 ? 64 - angle : angle
}

/** The buttons that fire, and steer from `x` to `goal`. */
export function steer(x: number, goal: number): number {
  return Button.A | (goal < x - 2 * ONE ? Button.Left : goal > x + 2 * ONE ? Button.Right : 0)
}
