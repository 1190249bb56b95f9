// The workers, the boss and the truck.
import { drawRect, drawSprite, drawText, Font, min, paintScene, paintSprite } from "pocket-arcade"
import {
  ARROW,
  BOSS,
  BUBBLE,
  CARD,
  CRATES,
  OPEN_DOOR,
  SHUT_DOOR,
  TRUCK,
  WORDS,
  WORKER,
  YARD,
} from "../data/art"
import {
  ARROW_LEFT,
  ARROW_TOP,
  BOSS_STRIDE,
  BOSS_TOP,
  CARD_COLOUR,
  CARD_HEIGHT,
  CARD_LEFT,
  CARD_TEXT_COLOUR,
  CARD_TOP,
  CARD_WIDTH,
  CARGO_LEFT,
  CARGO_TOP,
  CRATE_HEIGHT,
  DOOR_LEFT,
  LEFT_SHAFT,
  LEFT_WORKER_TOP,
  RIGHT_SHAFT,
  RIGHT_WORKER_TOP,
  SPEECH_LEFT,
  SPEECH_MARGIN,
  SPEECH_TOP,
  TRUCK_TOP,
  TRUCK_WIDTH,
} from "../data/layout"
import { beltOf, clock, OFF_BELT, topBelt } from "../rules/belts"
import {
  BOSS_WALK_TICKS,
  Break,
  breakTicks,
  CALL_TICKS,
  DELIVERY_TICKS,
  DRIVE_TICKS,
  fallen,
  SCOLDING_TICKS,
  stoppedFor,
} from "../rules/run"
import { level, lives, load, MAX_DELIVERIES } from "../rules/tally"
import { HANDOVER_TICKS, NO_BELT, Side, TRUCK_LOAD } from "../rules/constants"
import { FLIP_TICKS, STEPS_PER_BELT, workers } from "../rules/workers"
import { pitch, TOSS_STEP_TICKS } from "./line"

/** Each has two pictures, the right worker's and the left's, but only the left one loads. */
enum Pose {
  Ready = 0,
  Grab = 2,
  Toss = 4,
  Alarmed = 6,
  Sorry = 8,
  Resting = 10,
  Load = 11,
}

/** He leaves backwards, to keep an eye on them. */
enum BossPose {
  Standing,
  Striding,
  Waving,
  Raging,
}

enum Speech {
  Call,
  Scold,
  Fired,
}

/** The card waits until the workers have sat down. */
const CARD_DELAY_TICKS = 12
/** A dizzy worker keeps slumping and getting up. */
const DIZZY_MASK = 8
const CRATES_A_ROW = TRUCK_LOAD / 2
/** In the card, in pixels: the top of its first line, a digit's width, and that of "TRUCK ". */
const CARD_MARGIN = 4
const DIGIT_WIDTH = 6
const WORD_WIDTH = 32
const NO_TRUCK = -1

let doorIsOpen = false
/** The crates on the truck in the background. */
let parkedLoad = NO_TRUCK

export function paintDoor(): void {
  doorIsOpen = stoppedFor >= Break.Scolding
  paintScene(doorIsOpen ? OPEN_DOOR : SHUT_DOOR)
}

export function drawWorker(side: Side): void {
  const worker = workers[side]
  const holding = worker.holding
  const left = side ? LEFT_SHAFT : RIGHT_SHAFT
  const ground = side ? LEFT_WORKER_TOP : RIGHT_WORKER_TOP
  let pose = Pose.Ready
  if (holding) {
    if (worker.busyTicks > HANDOVER_TICKS - TOSS_STEP_TICKS) pose = Pose.Grab
    else pose = beltOf[holding] === topBelt + OFF_BELT ? Pose.Load : Pose.Toss
    // A press made while his hands are full is answered at once, by an arrow at the floor that he will ride to.
    const gap = worker.belt * STEPS_PER_BELT - worker.height
    if (gap)
      drawSprite(gap > 0 ? ARROW : ARROW + 1, left + ARROW_LEFT, ground + ARROW_TOP - worker.belt * pitch)
  } else if (stoppedFor) {
    if (stoppedFor === Break.Delivery) pose = Pose.Resting
    else if (stoppedFor === Break.Fall) pose = Pose.Alarmed
    else if (fallen && (beltOf[fallen] & 1) === side) pose = Pose.Sorry
  } else if (worker.dizzyUntil > clock) pose = clock & DIZZY_MASK ? Pose.Sorry : Pose.Resting
  else if (worker.flipTicks) pose = worker.flipTicks < FLIP_TICKS / 2 ? Pose.Toss : Pose.Grab
  else if (worker.teeteringBelt !== NO_BELT) pose = Pose.Alarmed
  drawSprite(WORKER + pose + side, left, ground - Math.idiv(worker.height * pitch, STEPS_PER_BELT))
}

export function updateDoor(): void {
  if (doorIsOpen !== stoppedFor >= Break.Scolding) paintDoor()
}

export function drawBoss(): void {
  if (!doorIsOpen) return
  const calling = stoppedFor === Break.Call
  const ticksLeft = (calling ? CALL_TICKS : SCOLDING_TICKS) - breakTicks
  const walked = min(min(breakTicks, ticksLeft), BOSS_WALK_TICKS)
  const speaking = walked === BOSS_WALK_TICKS
  let pose = breakTicks & 4 ? BossPose.Striding : BossPose.Standing
  if (speaking) pose = breakTicks & 8 ? BossPose.Waving : calling ? BossPose.Standing : BossPose.Raging
  drawSprite(BOSS + pose, DOOR_LEFT + Math.idiv(walked * BOSS_STRIDE, BOSS_WALK_TICKS), BOSS_TOP)
  if (!speaking) return
  const speech = calling ? Speech.Call : lives ? Speech.Scold : Speech.Fired
  drawSprite(BUBBLE, SPEECH_LEFT, SPEECH_TOP)
  drawSprite(WORDS + speech, SPEECH_LEFT + SPEECH_MARGIN, SPEECH_TOP + SPEECH_MARGIN)
}

/** A parked truck is part of the background, where it costs a frame nothing. */
export function updateYard(): void {
  const parked = stoppedFor === Break.Delivery ? NO_TRUCK : load
  if (parked === parkedLoad) return
  if (parked < parkedLoad) paintScene(YARD)
  if (parked !== NO_TRUCK) putTruck(paintSprite, 0, 0)
  parkedLoad = parked
}

export function forgetTruck(): void {
  parkedLoad = NO_TRUCK
}

/** Draws the truck on its delivery. */
export function drawTruck(): void {
  const driven = min(min(breakTicks, DELIVERY_TICKS - breakTicks), DRIVE_TICKS)
  // It gathers speed as it leaves, and slows as it backs in.
  const x = -Math.idiv(TRUCK_WIDTH * driven * driven, DRIVE_TICKS * DRIVE_TICKS)
  putTruck((sprite, left, top) => drawSprite(sprite, left, top), x, (breakTicks >> 2) & 1)
}

/** `jolt` is 0 or 1 by turns, while its engine runs. */
function putTruck(put: (sprite: number, x: number, y: number) => void, x: number, jolt: number): void {
  put(TRUCK, x, TRUCK_TOP)
  if (jolt) put(TRUCK + 1, x, TRUCK_TOP)
  if (load) put(CRATES - 1 + min(load, CRATES_A_ROW), x + CARGO_LEFT, TRUCK_TOP + CARGO_TOP)
  if (load > CRATES_A_ROW)
    put(CRATES - 1 - CRATES_A_ROW + load, x + CARGO_LEFT, TRUCK_TOP + CARGO_TOP - CRATE_HEIGHT - jolt)
}

/** Draws the card that is shown while a truck is away. */
export function drawCard(): void {
  if (breakTicks <= CARD_DELAY_TICKS || breakTicks >= DELIVERY_TICKS - DRIVE_TICKS) return
  const number = min(level - 1, MAX_DELIVERIES)
  const width = WORD_WIDTH + DIGIT_WIDTH * (number > 99 ? 3 : number > 9 ? 2 : 1)
  drawRect(CARD_LEFT, CARD_TOP, CARD_WIDTH, CARD_HEIGHT, CARD_COLOUR)
  drawSprite(CARD, CARD_LEFT, CARD_TOP)
  const x = CARD_LEFT + ((CARD_WIDTH + 1 - width) >> 1)
  drawText("TRUCK " + number, x, CARD_TOP + CARD_MARGIN, CARD_TEXT_COLOUR, Font.Big)
}
