import { tune } from "pocket-arcade/assets"

// A jig in G major, like the sounds, with a turn in E minor. A bar is six eighth notes.
const HOOK = "D5 G5 G5 G5:2 A5 | B5:2 G5 E5:2 D5"
const QUESTION = "E5:2 G5 D5:2 B4 | A4:2 B4 A4:2 -"
const ANSWER = "E5 F#5 G5 A5:2 F#5 | G5:5 -"
const CLOUD = "E5:2 B5 B5:2 A5 | G5:2 E5 E5:3"
const MEADOW = "C5:2 G5 G5:2 E5 | D5:2 B4 D5:3"
const HOMEWARD = "C6:2 B5 A5:2 G5 | F#5:2 E5 D5:2 -"

const VERSE = [HOOK, QUESTION, HOOK, ANSWER]
export const MUSIC = tune(12, ...VERSE, CLOUD, MEADOW, CLOUD, HOMEWARD, ...VERSE, "-:6 | -:6")
