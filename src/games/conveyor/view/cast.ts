// The workers, the boss and the truck.
import { min } from "../../../engine/fixed"
import { drawSprite, pixels } from "../../../engine/canvas"
import { BIG_FONT, ZERO_GLYPH } from "../../../engine/formats"
import { drawScene } from "../../../engine/scene"
import { hide, painters, place, refresh } from "../../../engine/sprites"
import { drawGlyph } from "../../../engine/text"
import {
  ARROW,
  BOSS,
  BUBBLE,
  CARD,
  CARD_WORD,
  CRATE,
  OPEN_DOOR,
  SHUT_DOOR,
  TRUCK,
  WORDS,
  WORKER,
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
  CRATE_WIDTH,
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
import { beltOf, firsts, OFF_BELT, topBelt } from "../rules/belts"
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
import { pitch, placePackage, TOSS_STEP_TICKS } from "./line"
import { Slot } from "./slots"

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

/** The card takes a whole frame, so it waits until the workers have sat down. */
const CARD_DELAY_TICKS = 12
const CRATES_A_ROW = TRUCK_LOAD / 2
/** In the card, in pixels: the top of its first line, a digit's width, and that of "TRUCK ". */
const CARD_MARGIN = 4
const DIGIT_WIDTH = 6
const WORD_WIDTH = 32

let shownLoad = 0
let doorIsOpen = false
/** A bit for each side. */
let shownArrows = 0

export function startCast(): void {
  painters[Slot.Truck] = paintTruck
  painters[Slot.Card] = paintCard
  painters[Slot.Speech] = paintSpeech
  drawScene(SHUT_DOOR)
  doorIsOpen = false
}

/** Also places the package that he holds and the one that he must hurry to, which cannot wait their turn. */
export function placeWorker(side: Side): void {
  const worker = workers[side]
  let pose = Pose.Ready
  if (worker.holding) {
    if (worker.busyTicks > HANDOVER_TICKS - TOSS_STEP_TICKS) pose = Pose.Grab
    else pose = beltOf[worker.holding] === topBelt + OFF_BELT ? Pose.Load : Pose.Toss
    placePackage(worker.holding)
  } else if (stoppedFor) {
    if (stoppedFor === Break.Delivery) pose = Pose.Resting
    else if (stoppedFor === Break.Fall) pose = Pose.Alarmed
    else if (fallen && (beltOf[fallen] & 1) === side) pose = Pose.Sorry
  } else if (worker.flipTicks) pose = worker.flipTicks < FLIP_TICKS / 2 ? Pose.Toss : Pose.Grab
  else if (worker.teeteringBelt !== NO_BELT) {
    pose = Pose.Alarmed
    placePackage(firsts[worker.teeteringBelt])
  }
  const top = (side ? LEFT_WORKER_TOP : RIGHT_WORKER_TOP) - Math.idiv(worker.height * pitch, STEPS_PER_BELT)
  place(Slot.RightWorker + side, WORKER + pose + side, side ? LEFT_SHAFT : RIGHT_SHAFT, top)
  if (worker.holding || shownArrows & (1 << side)) placeArrow(side)
}

/** A press made while his hands are full is answered at once, by an arrow at the floor that he will ride to. */
function placeArrow(side: Side): void {
  const worker = workers[side]
  const gap = worker.holding && worker.belt * STEPS_PER_BELT - worker.height
  if (gap) {
    const x = (side ? LEFT_SHAFT : RIGHT_SHAFT) + ARROW_LEFT
    const y = (side ? LEFT_WORKER_TOP : RIGHT_WORKER_TOP) + ARROW_TOP - worker.belt * pitch
    place(Slot.RightArrow + side, gap > 0 ? ARROW : ARROW + 1, x, y)
    shownArrows |= 1 << side
  } else {
    hide(Slot.RightArrow + side)
    shownArrows &= ~(1 << side)
  }
}

export function placeBoss(): void {
  const out = stoppedFor >= Break.Scolding
  if (doorIsOpen !== out) drawScene(out ? OPEN_DOOR : SHUT_DOOR)
  doorIsOpen = out
  if (!out) {
    hide(Slot.Boss)
    hide(Slot.Speech)
    return
  }
  const calling = stoppedFor === Break.Call
  const ticksLeft = (calling ? CALL_TICKS : SCOLDING_TICKS) - breakTicks
  const walked = min(min(breakTicks, ticksLeft), BOSS_WALK_TICKS)
  const speaking = walked === BOSS_WALK_TICKS
  let pose = breakTicks & 4 ? BossPose.Striding : BossPose.Standing
  if (speaking) pose = breakTicks & 8 ? BossPose.Waving : calling ? BossPose.Standing : BossPose.Raging
  place(Slot.Boss, BOSS + pose, DOOR_LEFT + Math.idiv(walked * BOSS_STRIDE, BOSS_WALK_TICKS), BOSS_TOP)
  place(Slot.Speech, speaking ? BUBBLE : 0, SPEECH_LEFT, SPEECH_TOP)
}

function paintSpeech(x: number, y: number): void {
  const speech = stoppedFor === Break.Call ? Speech.Call : lives ? Speech.Scold : Speech.Fired
  drawSprite(BUBBLE, x, y)
  drawSprite(WORDS + speech, x + SPEECH_MARGIN, y + SPEECH_MARGIN)
}

export function placeTruck(): void {
  const delivering = stoppedFor === Break.Delivery
  const driven = delivering ? min(min(breakTicks, DELIVERY_TICKS - breakTicks), DRIVE_TICKS) : 0
  // It gathers speed as it leaves, and slows as it backs in.
  const gone = Math.idiv(TRUCK_WIDTH * driven * driven, DRIVE_TICKS * DRIVE_TICKS)
  place(Slot.Truck, TRUCK + rattle(), -gone, TRUCK_TOP)
  const announced = delivering && breakTicks > CARD_DELAY_TICKS && breakTicks < DELIVERY_TICKS - DRIVE_TICKS
  place(Slot.Card, announced ? CARD : 0, CARD_LEFT, CARD_TOP)
  if (shownLoad !== load) refresh(Slot.Truck)
  shownLoad = load
}

/** 0 or 1 by turns, while the truck's engine runs. */
function rattle(): number {
  return stoppedFor === Break.Delivery ? (breakTicks >> 2) & 1 : 0
}

function paintTruck(x: number, y: number): void {
  const jolt = rattle()
  drawSprite(TRUCK, x, y)
  if (jolt) drawSprite(TRUCK + 1, x, y)
  for (let crate = 0; crate < load; crate++) {
    const top = y + CARGO_TOP - (crate < CRATES_A_ROW ? 0 : CRATE_HEIGHT + jolt)
    drawSprite(CRATE, x + CARGO_LEFT + (crate % CRATES_A_ROW) * CRATE_WIDTH, top)
  }
}

function paintCard(x: number, y: number): void {
  let number = min(level - 1, MAX_DELIVERIES)
  const width = WORD_WIDTH + DIGIT_WIDTH * (number > 99 ? 3 : number > 9 ? 2 : 1)
  pixels.fillRect(x, y, CARD_WIDTH, CARD_HEIGHT, CARD_COLOUR)
  drawSprite(CARD, x, y)
  x += (CARD_WIDTH + 1 - width) >> 1
  drawSprite(CARD_WORD, x, y + CARD_MARGIN)
  for (x += width; number; number = Math.idiv(number, 10)) {
    x -= DIGIT_WIDTH
    drawGlyph(BIG_FONT + ZERO_GLYPH + (number % 10), x, y + CARD_MARGIN, CARD_TEXT_COLOUR)
  }
}
