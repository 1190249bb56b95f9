import { currentRun } from "../../program/inspect"
import type { Session } from "../session"

/** Such as `brickfall-easy-1200.png`. */
export function fileName({ handheld }: Session, ending: string, run = currentRun(handheld)): string {
  return `${run ? `${run.game}-${run.mode}` : "pocket-arcade"}-${handheld.tick}.${ending}`
}
