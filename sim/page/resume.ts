// Live reload. A new program cannot use the old one's memory, so it is played up to the same tick.
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { currentRun, screenName } from "../program/inspect"
import type { Build } from "./delivery"
import { Session, type Start } from "./session"
import { runInSlices } from "./slices"
import type { TickInput } from "./situation"

/** By now a console that was left alone has finished its demo and gone dark, so more ticks change nothing. */
const MAX_IDLE_TICKS = 150 * TICKS_PER_SECOND
const NO_INPUT: TickInput = { buttons: 0 }

interface Route {
  start: Start
  inputs: TickInput[]
}

function withoutLongWaits(inputs: TickInput[]): TickInput[] {
  let idleTicks = 0
  return inputs.filter(({ buttons }) => (idleTicks = buttons ? 0 : idleTicks + 1) <= MAX_IDLE_TICKS)
}

/**
 * The last run by its actions, which hold whatever has happened to the menus or the wiring, and then the
 * buttons that were pressed since.
 */
function routeOf(old: Session): Route {
  const { inputs, tick: now } = old.timeline
  const since = (tick = 0): TickInput[] => Array.from(inputs.slice(tick, now), (input) => input ?? NO_INPUT)
  if (old.isReplaying) return { start: old.start, inputs: since() }
  const lastRun = old.recorder.replay()
  if (!lastRun) return { start: old.start, inputs: withoutLongWaits(since(old.start.tick)) }

  const { tick: end, eligibleForHighScore } = old.lastMomentOfPlay
  // A run that is still on screen becomes practice, which has no initials to enter.
  const isOnScreen = currentRun(old.handheld) !== undefined
  const isSigning = isOnScreen && ["initials", "scores"].includes(screenName(old.handheld))
  const after = withoutLongWaits(since(end).map((input) => (isSigning ? NO_INPUT : input)))
  // A run that had not ended was left through the pause menu. On an end page this does nothing.
  if (after.length) after[0] = { ...after[0], pause: true }
  return {
    start: {
      entropy: old.start.entropy,
      records: old.recordsAt(end),
      run: lastRun.run,
      eligibleForHighScore: !isOnScreen && eligibleForHighScore,
    },
    inputs: [...lastRun.actions.map((actions) => ({ buttons: 0, actions })), ...after],
  }
}

/**
 * A session of `build` at the game and tick that `old` is at. Nothing on the way there is saved. `onProgress` gets
 * the share done.
 */
export async function resume(
  vm: WebAssembly.Module,
  build: Build,
  old: Session,
  onProgress: (share: number) => void,
): Promise<Session> {
  const target = old.timeline.tick
  const { start, inputs } = routeOf(old)
  const first = target - inputs.length
  const session = await Session.powerOn(vm, build, { ...start, tick: first })
  const { timeline } = session
  await runInSlices(
    () => session.advance((tick) => inputs[tick - first] ?? NO_INPUT),
    () => (timeline.tick < target ? (timeline.tick - first) / inputs.length : 1),
    onProgress,
  )
  session.isAltered = true
  return session
}
