// Logs what it has saved. A saves sixteen bytes, a level and a medal.
import { awardMedal, Button, emit, type Game, highestLevel, Outcome } from "pocket-arcade"
import { reachLevel, readSaved, writeSaved } from "pocket-arcade"
import { Medals } from "pocket-arcade/assets"

const medals = new Medals()
const KEEPER = medals.add("KEEPER", "PRESS A")
const MEDALS = medals.pack()

function step(held: number, pressed: number): Outcome {
  if (pressed & Button.A) emit(0)
  return Outcome.Playing
}

function react(): void {
  for (let index = 0; index < 16; index++) writeSaved(index, 255 - 16 * index)
  reachLevel(200)
  awardMedal(KEEPER)
}

function drawAll(): void {
  let bytes = ""
  for (let index = 0; index < 16; index++) bytes = `${bytes} ${readSaved(index)}`
  console.log(`level ${highestLevel()} bytes${bytes}`)
}

export const game: Game = { start() {}, step, react, drawAll, draw() {}, medals: MEDALS }
