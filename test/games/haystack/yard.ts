// Sets Haystack's rules up by hand, one situation at a time.
import { ONE } from "../../../src/engine/rules/fixed"
import { seedRandom } from "../../../src/engine/rules/random"
import { stackBale } from "../../../src/games/haystack/rules/farmer"
import * as run from "../../../src/games/haystack/rules/run"
import { Kind, Mode } from "../../../src/games/haystack/rules/constants"
import { runTicks } from "../../support/rules"

export function begin({ mode = Mode.Solo, level = 1, seed = 1, option = 0, revision = 0 } = {}) {
  seedRandom(seed)
  run.start(mode, level, option, revision)
  return { farmer: run.farmers[0], partner: run.farmers[1], field: run.fields[0], farField: run.fields[1] }
}

/** As `begin`, but nothing falls unless the test drops it. */
export function beginQuietly(setUp = {}) {
  const yard = begin(setUp)
  for (const field of run.fields) field.wait = 1 << 30
  return yard
}

export function tick(count = 1, held = 0, pressed = 0) {
  return runTicks(count, () => run.step(held, pressed))
}

export const inTheAir = (field) => field.things.items.slice(0, field.things.count)
export const xOf = (farmer) => farmer.x >> 8

export function stand(farmer, x) {
  farmer.x = x * ONE
}

export function load(farmer, bales, kind = Kind.Hay) {
  for (let bale = 0; bale < bales; bale++) stackBale(farmer, kind, xOf(farmer))
}

export function hang(kind, x, field = run.fields[0]) {
  return Object.assign(field.things.take(), { kind, x, y: 20 * ONE })
}

/** Drops one thing, and runs until it is gone or has cost a life. */
export function drop(kind, x, field = run.fields[0]) {
  hang(kind, x, field)
  const seen = []
  while (field.things.count && !field.flashTicks) seen.push(...tick().seen)
  return seen
}

/** How far a tick's walk takes a farmer, in fixed point. */
export function stride(farmer, action) {
  const from = farmer.x
  tick(1, action)
  const distance = farmer.x - from
  farmer.x = from
  return distance
}

/** Keeps a run going whatever falls, and lists each field's drops as they come into view. */
export function watchDrops(ticks, beforeTick = () => {}) {
  const drops = run.fields.map(() => [])
  for (let i = 0; i < ticks; i++) {
    beforeTick()
    const promised = run.fields.map(({ dealer }) => [dealer.next & 15, dealer.afterNext & 15])
    tick()
    run.fields.forEach((field, side) => {
      for (const { kind, x, y } of inTheAir(field)) {
        drops[side].push({ kind, x, y, at: field.ticks, speed: field.dealer.fallSpeed, next: promised[side] })
      }
      field.things.count = 0
      field.clock = 1000
    })
  }
  return drops
}
