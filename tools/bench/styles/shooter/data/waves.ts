// What both shooters send against the player.

export enum Kind {
  Weaver,
  Chaser,
  Gunner,
  Boss,
}

/** By `Kind`. */
export const HEALTH = [1, 2, 4, 60]

export const WAVES = [
  { kind: Kind.Weaver, count: 8, gapTicks: 30 },
  { kind: Kind.Chaser, count: 6, gapTicks: 35 },
  { kind: Kind.Gunner, count: 5, gapTicks: 50 },
  { kind: Kind.Weaver, count: 14, gapTicks: 18 },
  { kind: Kind.Gunner, count: 8, gapTicks: 30 },
]

/** A turn in 64 steps, in 256ths. */
export const SINES = Array.from({ length: 64 }, (_, at) => Math.round(256 * Math.sin((at * Math.PI) / 32)))
