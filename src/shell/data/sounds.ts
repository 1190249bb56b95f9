import { Priority, soundBank } from "../../pack/sounds"
import { ShellSound } from "../choices"

export const SHELL_SOUNDS = soundBank(
  [ShellSound.Move, Priority.Tick, "A5:2"],
  [ShellSound.Accept, Priority.Effect, "E5:3 B5:4"],
  [ShellSound.Back, Priority.Effect, "E5:3 A4:4"],
  [ShellSound.Count, Priority.Alert, "E5:6"],
  [ShellSound.Go, Priority.Alert, "E6:8"],
  [ShellSound.Welcome, Priority.Tick, "D5:5 A5:5 F#5:5 B5:5 D6:12"],
  [ShellSound.Scale, Priority.Effect, "C5:7 D5:7 E5:7 F5:7 G5:7 A5:7 B5:7 C6:14"],
  [ShellSound.Medal, Priority.Alert, "D6:3 A6:3 F#6:3 D7:9"],
)
