// The belts and the packages on them. Nothing here is moved tick by tick: a package's place follows from
// when it boarded its belt, and each belt knows when it will next need its worker.
import { max, random } from "pocket-arcade/rules"
import { BELT_COUNTS, EVEN_SPEEDS, FEEDER_SPEED, ODD_SPEEDS } from "../data/modes"
import {
  BELT_LENGTH,
  FEEDER_START,
  FULL_SPEED,
  MAX_BELTS,
  MAX_PACKAGES,
  Mode,
  NO_BELT,
  SPACING,
  TOP_SPEED,
} from "./constants"

export const NEVER = 0x7fffffff
/** In `beltOf`: added to the belt that a package was taken from, while it is held, falling or in pieces. */
export const OFF_BELT = 16
export const UNUSED = 255

/** The ticks for which the belts have run. */
export let clock = 0
export let topBelt = 0
export let jammedBelt = NO_BELT
export let jammedAt = 0
export let inPlay = 0

// Indexed by belt.
export let speeds: Buffer
export let firsts: Buffer
export let lasts: Buffer
/** When its first package is at the end with room for it on the next belt. */
export let dueAt: number[]
/** Indexed by side: the belt that is due first. */
export let soonest: Buffer

// Indexed by package.
export let beltOf: Buffer
/** When it would have been at the start of its belt, had it never been held up. */
let boardedAt: number[]
let countAhead: Buffer
export let nextBehind: Buffer

export function makeBelts(mode: Mode): void {
  clock = jammedAt = inPlay = 0
  jammedBelt = NO_BELT
  topBelt = BELT_COUNTS[mode]
  speeds = Buffer.alloc(MAX_BELTS)
  firsts = Buffer.alloc(MAX_BELTS)
  // The truck counts as a belt that is always empty.
  lasts = Buffer.alloc(MAX_BELTS + 1)
  dueAt = new Array<number>(MAX_BELTS)
  for (let belt = 0; belt < MAX_BELTS; belt++) {
    speeds[belt] = (belt & 1 ? ODD_SPEEDS : EVEN_SPEEDS)[mode]
    if (mode === Mode.Crazy) speeds[belt] += random(FULL_SPEED + 1)
    dueAt[belt] = NEVER
  }
  speeds[0] = FEEDER_SPEED
  soonest = Buffer.alloc(2)
  soonest[1] = 1
  beltOf = Buffer.alloc(MAX_PACKAGES + 1)
  beltOf.fillAt(1, MAX_PACKAGES, UNUSED)
  boardedAt = new Array<number>(MAX_PACKAGES + 1)
  for (let id = 0; id <= MAX_PACKAGES; id++) boardedAt[id] = 0
  countAhead = Buffer.alloc(MAX_PACKAGES + 1)
  nextBehind = Buffer.alloc(MAX_PACKAGES + 1)
}

export function freeBelts(): void {
  speeds = firsts = lasts = soonest = beltOf = countAhead = nextBehind = undefined
  dueAt = boardedAt = undefined
}

export function runBelts(): void {
  clock++
}

/** How far along its belt a package is. */
export function distanceOf(id: number): number {
  return distanceOn(beltOf[id], id)
}

export function distanceOn(belt: number, id: number): number {
  const carried = ((belt === jammedBelt ? jammedAt : clock) - boardedAt[id]) * speeds[belt]
  const queuePlace = BELT_LENGTH - countAhead[id] * SPACING
  return carried < queuePlace ? carried : queuePlace
}

/** When a package gets that far along its belt, as things stand. */
function reachesAt(id: number, distance: number): number {
  const belt = beltOf[id]
  const at = boardedAt[id] + 1 + Math.idiv(distance - 1, speeds[belt])
  const blocked = distance > BELT_LENGTH - countAhead[id] * SPACING || (belt === jammedBelt && at > jammedAt)
  return blocked ? NEVER : at
}

export function feederHasRoom(): boolean {
  return !lasts[0] || reachesAt(lasts[0], FEEDER_START + SPACING) <= clock
}

function plan(belt: number): void {
  let due = NEVER
  if (firsts[belt]) {
    due = reachesAt(firsts[belt], BELT_LENGTH)
    if (lasts[belt + 1]) due = max(due, reachesAt(lasts[belt + 1], SPACING))
  }
  if (dueAt[belt] === due) return
  dueAt[belt] = due
  let best = belt & 1
  for (let other = best + 2; other <= topBelt; other += 2) if (dueAt[other] < dueAt[best]) best = other
  soonest[belt & 1] = best
}

/** A change on a belt also changes the room that there is for the one below. */
function replan(belt: number): void {
  plan(belt)
  if (belt) plan(belt - 1)
}

/** Puts a package at the back of a belt's line. */
export function board(id: number, belt: number, distance: number): void {
  const last = lasts[belt]
  beltOf[id] = belt
  boardedAt[id] = (belt === jammedBelt ? jammedAt : clock) - Math.idiv(distance, speeds[belt])
  countAhead[id] = last ? countAhead[last] + 1 : 0
  nextBehind[id] = 0
  if (last) nextBehind[last] = id
  else firsts[belt] = id
  lasts[belt] = id
  replan(belt)
}

/** Brings a package into play, with the lowest number that is free. There must be one. */
export function addPackage(belt: number, distance: number): number {
  const id = beltOf.indexOf(UNUSED)
  inPlay++
  board(id, belt, distance)
  return id
}

export function removePackage(id: number): void {
  beltOf[id] = UNUSED
  inPlay--
}

/** Takes a belt's first package off it. Those that queued behind set off again from where they stood. */
export function takeFirst(belt: number): number {
  const first = firsts[belt]
  const now = belt === jammedBelt ? jammedAt : clock
  for (let id = nextBehind[first]; id; id = nextBehind[id]) {
    const setsOffAs = now - 1 - Math.idiv(BELT_LENGTH - 1 - countAhead[id] * SPACING, speeds[belt])
    if (boardedAt[id] < setsOffAs) boardedAt[id] = setsOffAs
    countAhead[id]--
  }
  firsts[belt] = nextBehind[first]
  if (!firsts[belt]) lasts[belt] = 0
  beltOf[first] = belt + OFF_BELT
  replan(belt)
  return first
}

/** Makes a belt one unit a tick faster, and leaves its packages where they are. It must not be jammed. */
export function speedUp(belt: number): void {
  if (speeds[belt] >= TOP_SPEED) return
  const speed = ++speeds[belt]
  for (let id = firsts[belt]; id; id = nextBehind[id])
    boardedAt[id] += Math.idiv(clock - boardedAt[id], speed)
  replan(belt)
}

export function jamBelt(belt: number): void {
  jammedBelt = belt
  jammedAt = clock
  replan(belt)
}

export function freeJammedBelt(): void {
  const belt = jammedBelt
  for (let id = firsts[belt]; id; id = nextBehind[id]) boardedAt[id] += clock - jammedAt
  jammedBelt = NO_BELT
  replan(belt)
}
