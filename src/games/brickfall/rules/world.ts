// Which of the Tour's worlds this is, and the Reef's current.
import { emit } from "pocket-arcade/rules"
import { Event, World } from "./constants"

/** The sideways speed that a rising ball gains in four ticks. It bends a shot by about one brick. */
const CURRENT_FIXED = 14

export let world = World.None
/** Positive to the right, and 0 outside the Reef. */
export let current = 0

export function enterWorld(next: World): void {
  world = next
  current = world === World.Reef ? CURRENT_FIXED : 0
}

export function turnCurrent(): void {
  current = -current
  emit(Event.CurrentTurns)
}
