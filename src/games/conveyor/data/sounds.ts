import { Priority, soundBank } from "pocket-arcade/assets"
import { Event } from "../rules/constants"

export const SOUNDS = soundBank(
  [Event.Packed, Priority.Tick, "C3:2 -:2 G3:2"],
  [Event.RightTosses, Priority.Effect, "G5:2 C6:3"],
  [Event.LeftTosses, Priority.Effect, "C6:2 E6:3"],
  [Event.Loaded, Priority.Effect, "C6:2 E6:2 G6:2 C7:4"],
  [Event.Drops, Priority.Tune, "C7:5 A6:5 F#6:5 D#6:5 C6:4 A5:4 F#5:4"],
  [Event.Teeters, Priority.Effect, "A#6:3 A6:3 A#6:3 A6:3"],
  [Event.LiftMoves, Priority.Tick, "G4:2"],
  [Event.Dizzy, Priority.Alert, "E5:3 C5:3 D#5:3 B4:3 D5:3 A#4:4"],
  [Event.Breaks, Priority.Tune, "C3:2 B6:2 F3:2 F7:2 D3:2 C#7:2 G7:3"],
  [Event.BossScolds, Priority.Tune, "D3:5 F3:4 -:3 D3:4 G#3:7 -:6 E3:4 D#3:4 E3:4 -:3 A3:6 G3:4 C#3:14"],
  [Event.BossCalls, Priority.Tune, "G6:6 -:3 G6:4 C7:16"],
  [Event.TruckFull, Priority.Tune, "E4:7 -:3 E4:12 -:8 G5:7 C6:7 E6:7 D6:7 F6:7 A6:14 G6:7 B6:7 C7:20"],
  [Event.TruckReturns, Priority.Alert, "B5:10 -:14 B5:10 -:14 B5:10"],
  [Event.LifeBack, Priority.Tune, "E6:4 G6:4 F6:4 A6:4 G6:4 C7:10"],
  [Event.JamWarning, Priority.Alert, "F4:3 F#4:3 F4:3 F#4:3 -:10 F4:3 F#4:3 F4:3 F#4:3"],
  [Event.JamAlarm, Priority.Alert, "D#5:6 A4:6"],
  [Event.JamCleared, Priority.Alert, "C4:2 G4:3 C5:3 G5:5"],
  [Event.GameOver, Priority.Tune, "G5:10 E5:10 F5:10 D5:10 D#5:10 B4:10 C5:30"],
  [Event.Chime, Priority.Tune, "E6:12 G6:12 D6:12 C6:22"],
)
