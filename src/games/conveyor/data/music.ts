import { tune } from "pocket-arcade/assets"

// A tune to whistle at work, in C major like the sounds. It swings: a beat is three steps.
const HOOK = "C5:2 E5 G5:2 E5 A5:3 G5:3 | F5:2 E5 D5:2 D#5 E5:3 C5:3"
const QUESTION = "D5:2 E5 F5:2 D5 B4:3 G4:3 | A4:2 A#4 B4:2 D5 G5:3 -:3"
const ANSWER = "D5:2 E5 F5:2 A4 B4:3 D5:3 | C5:3 G4:3 C5:3 -:3"
const WOBBLE = "A5:3 -:2 A5 G#5:2 A5 F5:3 | G5:3 -:2 G5 F#5:2 G5 E5:3"
const STAIRS = "F#5:2 A5 F#5:2 D5 E5:3 F#5:3 | G5:3 F5:3 E5:3 D5:3"
const TIPTOE = "F5:2 -:4 D5:2 -:4 | B4:2 A4 G4:3 -:6"

export const MUSIC = tune(9, HOOK, QUESTION, HOOK, ANSWER, WOBBLE, STAIRS, WOBBLE, TIPTOE, HOOK, ANSWER)
