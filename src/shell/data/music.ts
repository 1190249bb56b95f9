import { tune } from "../../pack/music"

// An easy stroll in D major, the key of the welcome chime. A step is an eighth note.
const HOOK = "F#5:2 A5 B5:2 A5 F#5:2 | E5 F#5 E5 D5:3 -:2"
const QUESTION = "G5:2 B5 D6:2 B5 G5:2 | A5:6 -:2"
const ANSWER = "G5:2 F#5 E5:2 A4 C#5:2 | D5:4 -:4"
const BRIDGE = "B5:3 A5 G5:2 D5:2 | A5:3 G5 F#5:2 D5:2 | G5 F#5 E5 F#5 G5:2 B5:2 | A5:2 E5:2 C#5:2 A4:2"

export const LAUNCHER_MUSIC = tune(14, HOOK, QUESTION, HOOK, ANSWER, BRIDGE, HOOK, ANSWER)
