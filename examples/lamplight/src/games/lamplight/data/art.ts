// island.png has four shades. A colour panel shows them as they are, and a mono one by their brightness.
import {
  animation,
  block,
  colour,
  overlay,
  Priority,
  slice,
  soundBank,
  sprite,
  tileset,
  tune,
} from "pocket-arcade/assets"
import { actionPrompt, controls, helpPages, pausePrompt } from "pocket-arcade/assets"
import { Button } from "pocket-arcade/rules"
import { Event } from "../rules"
import sheet from "./island.png"
import island from "./island.tmx"

const pictures = slice(sheet, 8, 8)

export const HERO = animation(pictures.slice(29, 31), 4)
export const CRAB = animation(pictures.slice(27, 29), 8)
/** The status line's picture of each find, in the order of their bits. */
export const FIRST_FIND = sprite(
  ...[21, 22, 20, 20, 20].map((at) => overlay(block(9, 9, "#101c33"), pictures[at], 0, 0)),
)
/** In the order of `THINGS`. */
export const FIRST_THING = sprite(
  ...island.objects.filter(({ layer }) => layer === "Things").map(({ tile }) => island.tiles[tile].art),
)
export const TILES = tileset(island)
export const DARK = colour("#101c33")
export const PALE = colour("#fbf3d0")

const BUTTONS = [Button.Up, Button.Down, Button.Left, Button.Right, Button.A]
/** Each of those buttons is its own action, and B pauses. */
export const CONTROLS = controls(
  BUTTONS.map((button) => [button, button]),
  Button.B,
)
export const HELP = helpPages([
  "How to play",
  [
    ["← ↑ ↓ →", "Walk up and talk"],
    [actionPrompt(CONTROLS, Button.A), "Read on"],
    [pausePrompt(CONTROLS), "Pause"],
  ],
])

export const SOUNDS = soundBank(
  [Event.Spoke, Priority.Tick, "A4:2 D5:3"],
  [Event.Cut, Priority.Effect, "F#6:2 B3:2"],
  [Event.Found, Priority.Tune, "D5:5 F#5:5 A5:5 D6:14"],
  [Event.Pinched, Priority.Alert, "Bb4:3 E4:3 Bb3:8"],
)
export const MUSIC = tune(20, "D4:2 F4 A4:2 G4 | F4:2 E4 C4:3", "Bb3:2 D4 F4:2 E4 | D4:4 r:2")
