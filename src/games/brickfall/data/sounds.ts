import { Priority, soundBank } from "pocket-arcade/assets"
import { Event } from "../rules/constants"

export const SOUNDS = soundBank(
  [Event.WallBounce, Priority.Tick, "D4:2"],
  [Event.PaddleBounce, Priority.Tick, "A4:3"],
  [Event.Launch, Priority.Effect, "A4:2 E5:3"],
  [Event.Clank, Priority.Tick, "D#7:2"],
  [Event.Dent, Priority.Tick, "E5:2"],
  [Event.Break, Priority.Tick, "A5:2 E6:2"],
  [Event.Blast, Priority.Effect, "A2:2 D#3:2 F2:3"],
  [Event.Crumble, Priority.Effect, "F3:2 C3:3"],
  [Event.WallMoves, Priority.Effect, "E3:3 A2:5"],
  [Event.WallWarning, Priority.Alert, "F5:4 -:2 F5:4"],
  [Event.GoodPower, Priority.Alert, "A5:2 C#6:2 E6:2 A6:4"],
  [Event.BadPower, Priority.Alert, "E5:3 D#5:3 A#4:5"],
  [Event.PowerEnds, Priority.Effect, "E6:2 A5:3"],
  [Event.Shot, Priority.Tick, "G6:2 C6:2"],
  [Event.LifeLost, Priority.Tune, "E5:6 C5:6 A4:6 D#4:14"],
  [Event.LevelStarts, Priority.Tune, "A4:5 E5:5 A5:9"],
  [Event.LevelCleared, Priority.Tune, "A5:5 B5:5 C#6:5 E6:9 C#6:5 F#6:5 A6:16"],
  [Event.BossHit, Priority.Alert, "A3:2 A4:2 F3:5"],
  [Event.BossWarns, Priority.Alert, "C6:4 F#5:4 C6:4 F#5:4"],
  [Event.BombDrops, Priority.Effect, "B5:3 G5:3 D#5:3 B4:3"],
  [Event.BossBuilds, Priority.Tune, "A3:4 B3:4 C4:4 D4:4 D#4:9"],
  [Event.Victory, Priority.Tune, "A5:7 E5:7 A5:7 C#6:14 B5:7 D6:7 F#6:14 E6:7 F#6:7 G#6:7 A6:28"],
  [Event.GameOver, Priority.Tune, "C5:12 B4:12 F4:12 G#4:12 E4:12 A3:30"],
)
