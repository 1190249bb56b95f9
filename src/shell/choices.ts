/** What a menu gives when it is left with B. */
export const BACK = -1

export enum PauseChoice {
  Continue,
  Restart,
  SkipLevel,
  Help,
  Sound,
  Quit,
}

export enum EndChoice {
  Again,
  Quit,
}

export enum ShellSound {
  Move,
  Accept,
  Back,
  Count,
  Go,
  Welcome,
}
