import { hashState } from "../../sim/program/hash"
import { findGame } from "../../sim/program/launch"
import type { Program } from "../../sim/program/program"
import { clearEvents } from "../../src/engine/rules/events"
import { seedRandom } from "../../src/engine/rules/random"

/** A game's rules and bot in Node, stepped as the device's loop steps them. */
export async function startInNode(name: string, mode: number, seed: number, level = 1, revision = 0) {
  const { game } = await import(`../../src/games/${name}/game.ts`)
  seedRandom(seed)
  game.start(mode, level, 0, revision)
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
  const state = program.states[game]
  const files = [...new Set(state.variables.map(({ file }) => file).filter(Boolean))]
  const modules = await Promise.all(files.map((file) => import(/* @vite-ignore */ `/${file}`)))
  return hashState(state, findGame(program, game).revision, ({ file, name }) => {
    const module = modules[files.indexOf(file)]
    return name in module ? module[name] : module.readPrivate(name)
  })
}
