import type { Session } from "../session"
import type { PastFrame } from "../timeline"

/** Brings a part of the page up to date. Called once a frame. */
export type View = () => void

/** A function that calls `update` only when it is given something other than last time. */
export function whenChanged<Value>(update: (value: Value) => void): (value: Value) => void {
  let last: string | undefined
  return (value) => {
    const key = JSON.stringify([value])
    if (key !== last) update(value)
    last = key
  }
}

/** A function that calls `update` only when the session, or its tick, is not last time's. */
export function whenTickChanged(update: (session: Session) => void): (session?: Session) => void {
  let shown: { session: Session; frame?: PastFrame } | undefined
  return (session) => {
    if (!session) return
    const frame = session.timeline.frameAt(session.timeline.tick)
    if (shown?.session !== session || shown.frame !== frame) update(session)
    shown = { session, frame }
  }
}
