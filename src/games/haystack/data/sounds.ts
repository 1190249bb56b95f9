import { Priority, soundBank } from "pocket-arcade/assets"
import { Event, Kind } from "../rules/constants"

/** A barn dance. The title plays its first half, and the harvest all of it. */
const JINGLE = "G5:8 B5:8 D6:8 B5:8 E6:16 D6:16 C6:8 B5:8 A5:8 B5:8 G5:16 D5:16"
const JINGLE_END = "G5:8 B5:8 D6:8 B5:8 E6:16 G6:16 F#6:8 E6:8 D6:8 F#6:8 G6:32"
const caught = (kind: Kind): number => Event.Caught + kind

/** Follows the rules' events in the bank. */
export const TITLE_TUNE = Event.Finished + 1

export const SOUNDS = soundBank(
  ...["G4:2 G5:3", "A4:2 A5:3", "B4:2 B5:3", "D5:2 D6:3", "G5:2 G6:3 -:2 G6:3"].map(
    (notes, load): [number, Priority, string] => [Event.Stacked + load, Priority.Effect, notes],
  ),
  [caught(Kind.Gold), Priority.Alert, "B5:2 D6:2 G6:2 B6:2 D7:5"],
  [caught(Kind.Wide), Priority.Alert, "G5:3 D6:3 G5:3 D6:3 G6:8"],
  [caught(Kind.Heart), Priority.Alert, "E6:4 G6:4 C7:8"],
  [caught(Kind.Timer), Priority.Alert, "A6:2 -:2 E6:2 -:2 A6:2 -:2 E7:5"],
  [caught(Kind.Boots), Priority.Alert, "D5:2 F#5:2 A5:2 D6:2 F#6:4"],
  [caught(Kind.Revival), Priority.Tune, "G5:5 C6:5 E6:5 G6:5 E6:5 G6:12"],
  [caught(Kind.Slow), Priority.Alert, "G6:4 E6:6 C6:8 G5:10"],
  [caught(Kind.Mud), Priority.Alert, "D4:3 A#3:3 C4:2 G3:7"],
  [caught(Kind.Bucket), Priority.Tune, "F#6:2 C5:2 F6:2 B4:2 -:4 E5:8 C5:8 F#4:16"],
  [caught(Kind.Bomb), Priority.Alert, "C3:2 F#2:2 D3:2 E2:3 A#2:3 C2:8"],
  [Event.Unloaded, Priority.Alert, "D5:2 G5:2 B5:2 D6:2 -:2 G6:5"],
  [Event.TooFar, Priority.Tick, "C4:3"],
  [Event.Splat, Priority.Tick, "E3:2 B2:2"],
  [Event.Missed, Priority.Tune, "D5:8 B4:8 G#4:8 F4:18"],
  [Event.WornOff, Priority.Tick, "D6:2 G5:3"],
  [Event.ClockWarning, Priority.Effect, "A6:3"],
  [Event.FirstTick, Priority.Alert, "D5:6 G5:6 B5:6 G5:6 D6:12"],
  [Event.LevelCleared, Priority.Tune, "G5:6 B5:6 D6:6 E6:12 D6:6 F#6:6 G6:20"],
  [Event.Harvest, Priority.Tune, `${JINGLE} ${JINGLE_END}`],
  [Event.Finished, Priority.Tune, "E6:10 D6:10 B5:10 G5:10 A5:10 F#5:10 G5:26"],
  [TITLE_TUNE, Priority.Effect, JINGLE],
)
