// Sixteen dark reds, in which none of the console's words could be read.
import { awardMedal, Button, drawSprite, emit, type Game, Outcome } from "pocket-arcade"
import { Medals, sprite } from "pocket-arcade/assets"
import embers from "./embers.png"

const EMBERS = sprite(embers)
const medals = new Medals(0, 40)
const WARM = medals.add("WARM", "PRESS DOWN")
const MEDALS = medals.pack()
let score = 0

export const game: Game = {
  start: () => (score = 0),
  step(_held, pressed) {
    if (pressed & Button.Down) emit(++score)
    return pressed & Button.Right ? Outcome.GameOver : Outcome.Playing
  },
  draw: () => drawSprite(EMBERS, 0, 20),
  react: () => awardMedal(WARM),
  medals: MEDALS,
}
