// A tick of a game. Under load its frame is skipped, and never its rules.
import { playSound } from "../audio/sound"
import { Game } from "../game"
import { changingScreen } from "../graphics/screen"
import { clearEvents, eventBytes, events } from "../rules/events"
import { Outcome } from "../rules/outcome"
import { checkTime, farBehind, keepingUp, late } from "./clock"
import { showFrame } from "./frame"
import { enterPhase, Phase } from "./phase"

/** Catching up all at once would leave one long gap, so it is spread over the frames that follow. */
const USUAL_SKIPPED_FRAMES = 2
/** When the rules alone take all of the time, a frame is drawn after this many ticks without one. */
const MAX_SKIPPED_FRAMES = 8

/** What the rules get in this tick. A host records it, or replaces it, when `phase` turns to `Rules`. */
export let actions = 0
let recentActions = 0
let skippedFrames = 0

/** Before a run's first tick, so that the button that started it is not a press. */
export function resetActions(): void {
  recentActions = 0xffff
  clearEvents()
}

/** What follows `nextTick` in play. `held` is the player's actions; a bot's are added to them. */
export async function playTick(game: Game, held: number, byBot: boolean): Promise<Outcome> {
  if (byBot) {
    enterPhase(Phase.Bot)
    held |= game.bot()
  }
  actions = held
  enterPhase(Phase.Rules)
  // As with buttons, an action that was held two ticks ago is a bounce.
  const outcome = game.step(actions, actions & ~(recentActions | (recentActions >> 8)))
  recentActions = ((recentActions & 255) << 8) | actions

  enterPhase(Phase.Draw)
  if (eventBytes) {
    const wasChanging = changingScreen
    for (let at = 0; at < eventBytes; at += 2) {
      playSound(game.sounds, events[at])
      game.react(events[at], events[at + 1])
    }
    clearEvents()
    // Painting a new screen takes long. A press made meanwhile should not wait for its sending too.
    if (changingScreen && !wasChanging) await checkTime()
  }
  // The last tick of a run is always shown.
  if (late && !outcome && ++skippedFrames <= (farBehind ? MAX_SKIPPED_FRAMES : USUAL_SKIPPED_FRAMES))
    return outcome
  skippedFrames = 0
  if (keepingUp) game.decorate?.()
  await showFrame(game.draw)
  return outcome
}
