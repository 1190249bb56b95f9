import { hashState, stateVariables } from "../../sim/hash"
import type { Program } from "../../sim/program"
import { clearEvents } from "../../src/engine/events"
import { seedRandom } from "../../src/engine/random"

/** A game's rules and bot in Node, stepped as the device's loop steps them. */
export async function startInNode(name: string, mode: number, seed: number, level = 1) {
  const { game } = await import(`../../src/games/${name}/game.ts`)
  seedRandom(seed)
  game.start(mode, level, 0)
  let recent = [0xff, 0xff]
  return {
    game,
    step(held: number = game.bot()) {
      clearEvents()
      const outcome = game.step(held, held & ~(recent[0] | recent[1]))
      recent = [held, recent[0]]
      return outcome
    },
  }
}

/** The hash of the rules that run in Node, over the variables that `program` has for them. */
export async function hashInNode(program: Program, game: string) {
  const variables = stateVariables(program.symbols.globals, game)
  const values = variables.map(async ({ file, name }) => (await import(/* @vite-ignore */ `/${file}`))[name])
  return hashState(await Promise.all(values), variables)
}
