// A run from its first drop to its end: who plays where, levels and targets, and the order of a tick.
import { emit, max, min, Outcome, random, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { CROWN_BONUSES, IS_CAPPED, LAST_ROW, POINTS_WANTED, TIMED_ROUND_ROWS } from "../data/levels"
import { addLane, startDealing } from "./dealer"
import { emptyBoard, Farmer, moveFarmer, takeTallyChange } from "./farmer"
import { clearSky, drop, Field, flash, stepField, whoIsOut } from "./field"
import {
  Action,
  CHARACTERS,
  Event,
  FIRST_DROP_X,
  HARVEST_LEVEL,
  MAX_LEVEL,
  MAX_X,
  MIDDLE_X,
  Mode,
  REVISION,
  SECOND_PLAYER_SHIFT,
} from "./constants"

/** What all play has stopped for. */
export enum Break {
  None,
  LevelCleared,
  Harvest,
  End,
}

const LEVEL_TICKS = 45 * TICKS_PER_SECOND
const RUSH_TICKS = 60 * TICKS_PER_SECOND
const VERSUS_TICKS = 90 * TICKS_PER_SECOND
const BREAK_TICKS = 96
const HARVEST_TICKS = 288
/** The score that ends a run, in the revisions for which `IS_CAPPED` is set. */
const SCORE_CAP = 999
const SEEDS = 0x8000
const OWN_ACTIONS = Action.Left | Action.Right | Action.Unload

let revision = 0
export let mode = Mode.Solo
export let level = 0
/** Shared in Co-op, and the leader's in Versus. */
export let score = 0
/** The lives of all the players together. */
export let lives = 0
/** 0 in the modes that have none. */
export let target = 0
/** What the clock starts from. */
export let roundTicks = 0
export let stoppedFor = Break.None
export let breakTicks = 0
export let farmers: Farmer[]
export let fields: Field[]
// The items of those two, for the code that runs in every tick: a variable is far quicker to read than an array.
export let firstFarmer: Farmer
export let secondFarmer: Farmer
export let nearField: Field
/** The second player's field, in Versus only. */
export let farField: Field

/** The set-up's option byte. 0 gives two different characters. */
export function castOption(first: number, second: number): number {
  return first + (second ^ 1) * CHARACTERS
}

export function start(newMode: Mode, firstLevel: number, option: number, newRevision?: number): void {
  revision = newRevision || REVISION
  mode = newMode
  score = target = breakTicks = 0
  farmers = []
  fields = []
  const shared = mode === Mode.Coop
  addFarmer(option % CHARACTERS, FIRST_DROP_X, shared ? MIDDLE_X - 1 : MAX_X)
  if (mode >= Mode.Coop)
    addFarmer((Math.idiv(option, CHARACTERS) % CHARACTERS) ^ 1, shared ? MIDDLE_X : FIRST_DROP_X, MAX_X)
  firstFarmer = farmers[0]
  secondFarmer = farmers[1]
  nearField = fields[0]
  farField = fields[1]
  roundTicks = mode === Mode.Rush ? RUSH_TICKS : mode === Mode.Versus ? VERSUS_TICKS : LEVEL_TICKS
  startLevel(roundTicks === LEVEL_TICKS ? firstLevel : 1)
  addUp()
}

export function stop(): void {
  farmers = fields = undefined
  firstFarmer = secondFarmer = undefined
  nearField = farField = undefined
}

function addFarmer(character: number, left: number, right: number): void {
  const farmer = new Farmer(character, (left + right) >> 1)
  emptyBoard(farmer)
  if (mode === Mode.Rush || mode === Mode.Versus) farmer.crownBonus = CROWN_BONUSES[revision]
  if (mode !== Mode.Coop || !farmers.length) fields.push(new Field())
  const field = fields[fields.length - 1]
  if (field.first) field.second = farmer
  else field.first = farmer
  addLane(field.dealer, left, right)
  farmers.push(farmer)
}

function startLevel(number: number): void {
  level = number
  stoppedFor = Break.None
  let row = TIMED_ROUND_ROWS[revision]
  if (roundTicks === LEVEL_TICKS) {
    row = min(level, LAST_ROW)
    const points = POINTS_WANTED[row] + level - row
    target = capped(target + points * farmers.length)
  }
  const seed = random(SEEDS) * SEEDS + random(SEEDS)
  for (const field of fields) {
    field.ticks = field.slowTicks = 0
    field.clock = roundTicks
    field.finished = false
    clearSky(field)
    startDealing(field.dealer, row, seed, whoIsOut(field))
  }
}

function addUp(): void {
  score = firstFarmer.score
  lives = firstFarmer.lives
  if (secondFarmer) {
    score = farField ? max(score, secondFarmer.score) : score + secondFarmer.score
    lives += secondFarmer.lives
  }
  score = capped(score)
}

function capped(points: number): number {
  return points > SCORE_CAP && IS_CAPPED[revision] ? SCORE_CAP : points
}

/** The winner's number in Versus, or -1 for a draw. */
export function winner(): number {
  const lead = farmers[0].score - farmers[1].score || farmers[0].lives - farmers[1].lives
  return lead > 0 ? 0 : lead ? 1 : -1
}

/** The second player's actions, as if they were the first's. */
function secondActions(held: number): number {
  return ((held >> SECOND_PLAYER_SHIFT) & OWN_ACTIONS) | (held & Action.Push2)
}

/** The second half of Versus is a mirror image. */
function mirrored(held: number): number {
  return (held ^ (held >> 1)) & Action.Left ? held ^ (Action.Left | Action.Right) : held
}

export function step(held: number, pressed: number): Outcome {
  if (stoppedFor) return --breakTicks ? Outcome.Playing : endBreak()

  let busy = false
  if (nearField.flashTicks) flash(nearField)
  else if (!nearField.finished) {
    if (firstFarmer.lives) moveFarmer(firstFarmer, held & OWN_ACTIONS, pressed)
    if (mode === Mode.Coop && secondFarmer.lives)
      moveFarmer(secondFarmer, secondActions(held), pressed >> SECOND_PLAYER_SHIFT)
    busy = stepField(nearField)
  }
  if (farField) {
    if (farField.flashTicks) flash(farField)
    else if (!farField.finished) {
      moveFarmer(secondFarmer, mirrored(secondActions(held)), pressed >> SECOND_PLAYER_SHIFT)
      if (stepField(farField)) busy = true
    }
  }
  // Dealing is slow, so it waits for a tick in which nothing else is dealt or landing.
  if (!busy && !(nearField.wait <= 0 && drop(nearField)) && farField && farField.wait <= 0) drop(farField)
  if (takeTallyChange()) addUp()
  // A target that is reached in the clock's last tick counts; one reached as a life is lost waits for the flash.
  if (target && score >= target && lives && !nearField.flashTicks)
    return stopFor(Break.LevelCleared, Event.LevelCleared)
  return nearField.finished && (!farField || farField.finished)
    ? stopFor(Break.End, Event.Finished)
    : Outcome.Playing
}

function stopFor(reason: Break, event: Event): Outcome {
  stoppedFor = reason
  breakTicks = reason === Break.Harvest ? HARVEST_TICKS : BREAK_TICKS
  clearSky(fields[0])
  emit(event)
  return Outcome.Playing
}

function endBreak(): Outcome {
  if (stoppedFor === Break.End)
    return mode === Mode.Versus && winner() >= 0 ? Outcome.Victory : Outcome.GameOver
  if (stoppedFor === Break.LevelCleared && level === HARVEST_LEVEL)
    return stopFor(Break.Harvest, Event.Harvest)
  if (IS_CAPPED[revision] && (level === MAX_LEVEL || target === SCORE_CAP))
    return stopFor(Break.End, Event.Finished)
  startLevel(level + 1)
  emit(Event.LevelStarts)
  return Outcome.Playing
}
