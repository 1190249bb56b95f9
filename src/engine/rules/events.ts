// What happened in this tick. Rules emit; the loop plays each event's sound and shows it to the view.
import { inRange } from "./range"

/** Room is reserved for this many events in a tick. With more, the list grows on the heap. */
const USUAL_EVENTS = 24

/** Pairs of kind and detail, each a byte. */
export let events = Buffer.alloc(2 * USUAL_EVENTS)
export let eventBytes = 0
/** `events.length`, which is slow to read. */
let room = 2 * USUAL_EVENTS

/** Reports an event: the console plays its sound and passes it to `react`. `kind` and `detail` are each from 0 to 255. */
export function emit(kind: number, detail?: number): void {
  if (eventBytes === room) grow()
  if ((kind & 255) !== kind) kind = inRange("an event", kind, 0, 255)
  if (detail === undefined) detail = 0
  else if ((detail & 255) !== detail) detail = inRange("an event's detail", detail, 0, 255)
  events[eventBytes++] = kind
  events[eventBytes++] = detail
}

function grow(): void {
  const larger = Buffer.alloc((room *= 2))
  for (let at = 0; at < eventBytes; at++) larger[at] = events[at]
  events = larger
}

export function clearEvents(): void {
  eventBytes = 0
}
