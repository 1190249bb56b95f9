import { ControlsAt, PAUSE } from "../formats"

/** The actions that a mode's control table gives for some `Button` bits, with `PAUSE` if they pause. */
export function actionsFor(controls: ArrayLike<number>, buttons: number): number {
  const actions = controls[buttons & 15] | controls[ControlsAt.HighButtons + ((buttons >> 4) & 15)]
  if (!(controls[ControlsAt.AlsoWith] & ~buttons)) return actions | PAUSE | controls[ControlsAt.AlsoGives]
  return controls[ControlsAt.Pause] & ~buttons ? actions : actions | PAUSE
}

/** The buttons that prompts name for pausing. */
export function pauseChord(controls: ArrayLike<number>): number {
  return Math.min(controls[ControlsAt.Pause], controls[ControlsAt.AlsoWith])
}
