// What happened in this tick. Rules emit; the loop plays each event's sound and shows it to the view.

export const MAX_EVENTS = 24

/** Pairs of kind and detail, each a byte. */
export const events = Buffer.alloc(2 * MAX_EVENTS)
export let eventBytes = 0

/**
 * Reports an event: the console plays its sound and passes it to `react`. `kind` and `detail` are each a byte.
 * Past `MAX_EVENTS` in one tick the event is dropped, so rules must spread larger bursts over ticks.
 */
export function emit(kind: number, detail?: number): void {
  if (eventBytes === 2 * MAX_EVENTS) return
  events[eventBytes++] = kind
  events[eventBytes++] = detail | 0
}

export function clearEvents(): void {
  eventBytes = 0
}
