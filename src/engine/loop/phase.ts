/** What the loop is doing. Nothing on the device reads it: hosts time frames by watching it change. */
export enum Phase {
  Idle,
  Waiting,
  Input,
  Bot,
  Rules,
  Draw,
  Send,
}

export let phase = Phase.Idle

export function enterPhase(next: Phase): void {
  phase = next
}
