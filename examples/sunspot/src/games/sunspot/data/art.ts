import { animation, flip, plot, Priority, rotations, soundBank, sprite, tune } from "pocket-arcade/assets"
import { actionPrompt, controls, helpPages, pausePrompt } from "pocket-arcade/assets"
import { Button } from "pocket-arcade/rules"
import { Event } from "../rules/run"

const ship = (flame: string): string => `
  ..ll.........
  ..lwl........
  ...lwwbcc....
  ${flame}wwwwwwwwl
  ...lwwlll....
  ..lwl........
  ..ll.........`
export const SHIP = animation([ship("royl"), ship("..ol")], 4)

const MOTH = `
  ...ppp...
  ..pvvp...
  ..pvp..p.
  .wwwwwvv.
  wkwwwwvvv
  .wwwwwvv.
  ..pvp..p.
  ..pvvp...
  ...ppp...`
const MOTH_GLIDING = `
  .........
  .........
  ..pppppp.
  .wwwwwvv.
  wkwwwwvvv
  .wwwwwvv.
  ..pppppp.
  .........
  .........`
const ROCK = `
  ...sss...
  .sssssuu.
  .skksssu.
  sskssssuu
  sssssskuu
  ssssssuu.
  .sskuuuu.
  ..uuuuu..`
const GUNNER_TOP = `
  ....ggg..
  ..ggttgg.
  .ggkkktgg
  llgkwrktg`
const EYE = plot(25, 25, (x, y) => {
  const [radius, iris] = [Math.hypot(x - 12, y - 12), Math.hypot(x - 9, y - 12)]
  const spikes = 10.6 + 1.9 * Math.cos(8 * Math.atan2(y - 12, x - 12))
  if (radius > 7.5) return radius > spikes ? "." : radius > 9.7 ? "o" : radius > 8.5 ? "r" : "k"
  return iris < 2.3 ? "k" : iris < 3.6 ? "r" : iris < 4.5 ? "n" : "w"
})

/** By `Kind`. */
export const LOOKS = [
  animation([MOTH, MOTH_GLIDING], 8),
  animation(rotations(ROCK, 8), 10),
  animation([`${GUNNER_TOP}\n${flip(GUNNER_TOP)}`], 1),
  animation([EYE], 1),
]
export const SHOT = sprite("bccww\nbccww")
export const PELLET = sprite(".oo.\noyyo\noyyo\n.oo.")
/** A crescent, lit from below. */
export const PLANET = sprite(
  plot(22, 22, (x, y) => {
    if (Math.hypot(x - 10.5, y - 10.5) > 11) return "."
    const shade = Math.hypot(x - 13, y - 4) + ((x + y) % 2)
    return shade < 12 ? "k" : shade < 15.5 ? "d" : "v"
  }),
)
/** A strip of the sun's surface, which repeats. */
export const FLAMES = sprite(
  plot(16, 12, (x, y) => {
    const depth = y - 2 - 2 * Math.sin((x * Math.PI) / 8) + ((x + y) % 2)
    return depth < 1 ? "." : ("uurrrooo"[Math.floor(depth) - 1] ?? "y")
  }),
)

const BUTTONS = [Button.Up, Button.Down, Button.Left, Button.Right, Button.A]
/** Each of those buttons is its own action, and B pauses. */
export const CONTROLS = controls(
  BUTTONS.map((button) => [button, button]),
  Button.B,
)
export const HELP = helpPages([
  "How to play",
  [
    ["← ↑ ↓ →", "Fly"],
    [actionPrompt(CONTROLS, Button.A), "Hold to fire"],
    ["×5", "Let none past"],
    [pausePrompt(CONTROLS), "Pause"],
  ],
])

export const SOUNDS = soundBank(
  [Event.Fired, Priority.Tick, "B6:2 F#6:2"],
  [Event.Struck, Priority.Tick, "E4:2"],
  [Event.Destroyed, Priority.Effect, "A3:2 Eb3:2 A2:4"],
  [Event.Hurt, Priority.Alert, "G4:4 Eb4:4 C4:4 G3:12"],
  [Event.NextWave, Priority.Tune, "E5:5 G5:5 B5:5 E6:10"],
)
export const MUSIC = tune(10, "E3 E4 B3 E4 | G3 G4 D4 G4", "A3 A4 E4 A4 | C4 C5 B3 B4")
