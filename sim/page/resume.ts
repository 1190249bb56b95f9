// Live reload. A new program cannot use the old one's memory, so it is played up to the same tick.
import { screenName } from "../inspect"
import type { Build } from "./delivery"
import { Session, type Start } from "./session"
import type { TickInput } from "./timeline"

/** The page gets a turn this often. */
const SLICE_MS = 30

interface Route {
  start: Start
  input(session: Session, tick: number): TickInput
}

/**
 * The last run by its actions, which hold whatever has happened to the menus or the wiring, and then the
 * buttons that were pressed since.
 */
function routeOf(old: Session): Route {
  const { inputs } = old.timeline
  const pressed = (tick: number): TickInput => inputs[tick] ?? { buttons: 0 }
  const lastRun = old.recorder.replay()
  const isReplaying = old.player && !old.player.finished
  if (!lastRun || isReplaying) return { start: old.start, input: (_, tick) => pressed(tick) }

  const end = old.lastTickOfPlay
  const first = end - lastRun.actions.length
  const setsRecord = Boolean(old.handheld.globals.read("shell/play#setsRecord"))
  return {
    start: { entropy: old.start.entropy, run: lastRun.run, tick: first, setsRecord },
    input({ handheld }, tick) {
      if (tick < end) return { buttons: 0, actions: lastRun.actions[tick - first] }
      // A run that had not ended was left through the pause menu.
      return tick === end && screenName(handheld) === "play" ? { buttons: 0, pause: true } : pressed(tick)
    },
  }
}

/** A session of `build` at the game and tick that `old` is at. `onProgress` gets the share done. */
export async function resume(
  vm: WebAssembly.Module,
  build: Build,
  old: Session,
  onProgress: (share: number) => void,
): Promise<Session> {
  const target = old.timeline.tick
  const route = routeOf(old)
  const session = await Session.powerOn(vm, build, route.start)
  const { timeline } = session
  const first = timeline.tick
  while (timeline.tick < target) {
    const until = performance.now() + SLICE_MS
    while (timeline.tick < target && performance.now() < until) {
      session.advance((tick) => route.input(session, tick))
    }
    onProgress((timeline.tick - first) / (target - first))
    await nextTask()
  }
  return session
}

/** Unlike a timer, a message is not slowed down while the editor hides the page. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(0)
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
  })
}
