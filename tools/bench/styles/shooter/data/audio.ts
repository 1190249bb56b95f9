import { Priority, soundBank, tune } from "pocket-arcade/assets"
import { Event } from "../common"

export const SOUNDS = soundBank(
  [Event.Fired, Priority.Tick, "B6:2 F6:2"],
  [Event.Struck, Priority.Tick, "D4:2"],
  [Event.Destroyed, Priority.Effect, "D3:2 A2:2 F2:3 D2:4"],
  [Event.Hurt, Priority.Alert, "G4:4 E4:4 C4:4 G3:12"],
  [Event.BossArrived, Priority.Tune, "G5:10 C#5:10 G5:10 C#5:10"],
)
export const WAVES_TUNE = tune(9, "D3 D4 A3 D4 | F3 F4 C4 F4", "G3 G4 D4 G4 | A3 A4 E4 A4")
export const BOSS_TUNE = tune(6, "D3 D3 D#3 D3 | F3 D3 G#3 G3")
