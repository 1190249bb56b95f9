import { SAVED_BYTES } from "../../engine/rules/saved-store"
import { times } from "../../pack/art"
import { LaunchAt, REPLAY_SAVES_AT, REPLAY_SAVES_MARK } from "../launch"

export const LAUNCH = Buffer.from(times(LaunchAt.End, (at) => "@LAUNCH@".charCodeAt(at) || 0))
export const REPLAY_SAVES = Buffer.from(
  times(REPLAY_SAVES_AT + SAVED_BYTES, (at) => REPLAY_SAVES_MARK.charCodeAt(at) || 0),
)
