// What every game's rules share with the shell.

/** The rules step at this rate, 60, on every board. */
export const TICKS_PER_SECOND = 60

/** What `step` returns: whether the run goes on. */
export enum Outcome {
  Playing,
  GameOver,
  Victory,
}

/** The action that SKIP LEVEL in the pause menu sets for one tick. A game's own actions are the seven bits below it. */
export const SKIP_LEVEL = 0x80
