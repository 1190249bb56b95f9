// The values that the shell's pages and their code share.

export { EndChoice, PauseChoice } from "../engine/formats"

/** What a menu returns when it is left with B. */
export const BACK = -1

/** A page that interrupts play ignores the buttons this long, so that a last frantic press does not leave it. */
export const DEAF_TICKS = 40

/** Someone who has touched no button for this long has stopped playing, and can be offered a choice. */
export const REST_TICKS = 30

/** A button that is still held after this long is stuck, and must not keep a page from going to sleep. */
export const STUCK_TICKS = 900

/** The settings page's other choices are each setting's `SettingAt`, and all lower. */
export enum SettingChoice {
  Scores = 16,
  Check,
  Medals,
  Music,
}

/** How a run ended: by its rules, or from the pause menu. */
export enum RunEnd {
  Finished,
  Restart,
  Quit,
}

export enum ShellSound {
  Move,
  Accept,
  Back,
  Count,
  Go,
  Welcome,
  Scale,
  Medal,
}
