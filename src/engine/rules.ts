// What every game's rules share with the shell.

export const TICKS_PER_SECOND = 60

export enum Outcome {
  Playing,
  GameOver,
  Victory,
}

/** A game's own actions are the bits below this one, which the pause menu sets for one tick. */
export const SKIP_LEVEL = 0x80
