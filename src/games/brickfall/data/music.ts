import { tune } from "pocket-arcade/assets"

// Driving, in F sharp minor, which shares its notes with the sounds' A major. A bar's eighths fall 3 + 3 + 2.
const GROOVE = "F#4 -:2 F#4 -:2 A4 - | E4 -:2 E4 -:2 G#4 - | D4 -:2 D4 -:2 F#4 - | C#4 -:2 F4 -:2 G#4 -"
const HOOK = "F#4:3 C#5:3 B4 A4 | B4:3 E5:3 C#5:2"
const QUESTION = "D5:3 C#5:3 B4 A4 | G#4:2 A4 B4:3 -:2"
const ANSWER = "D5:3 C#5:3 A4 G#4 | F#4:6 -:2"
const CLIMB = "D5:2 F#5:2 A5:3 F#5 | E5:2 G#5:2 B5:3 G#5"
const LEDGE = "A5:3 G#5:3 F#5 E5 | F#5:3 C#5:3 -:2"
const PEAK = "A5:3 B5:3 C#6:2 | G#5:3 F5:3 C#5:2"

export const MUSIC = tune(12, GROOVE, HOOK, QUESTION, HOOK, ANSWER, CLIMB, LEDGE, CLIMB, PEAK, HOOK, ANSWER)
