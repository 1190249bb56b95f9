import {
  BODY_BOTTOM,
  BODY_TOP,
  endPage,
  Font,
  fontHeight,
  frame,
  heightOf,
  HelpLine,
  helpPages,
  hints,
  MARGIN,
  MENU_FONT,
  page,
  pausePage,
  pausePrompt,
  rect,
  runSummary,
  spriteAt,
  steeringPrompt,
  text,
  textWidth,
  WIDTH,
} from "pocket-arcade/assets"
import { Action, Side } from "../rules/constants"
import { WORKER } from "./art"
import { LEFT_POSES } from "./cast"
import { CONTROLS } from "./controls"
import { SHAFT_WIDTH } from "./layout"
import { PACKAGES, PIECES, SWITCHES } from "./warehouse"

const LEFT_BUTTONS = steeringPrompt(CONTROLS, Action.LeftUp, Action.LeftDown, "↑↓")
const RIGHT_BUTTONS = steeringPrompt(CONTROLS, Action.RightUp, Action.RightDown, "↑↓")

const JOB: HelpLine[] = [
  [{ art: PACKAGES[0] }, "PASS IT UP: 1 POINT"],
  [{ art: PACKAGES[4] }, "LOAD IT: 2. ALL EIGHT: 10"],
  [{ art: PIECES[1] }, "BREAK IT: ONE LIFE"],
  [{ art: SWITCHES[0] }, "A JAM: STAND AT ITS SWITCH"],
  ["!", "IDLE RIDES MAKE YOU DIZZY"],
]

function help(arrows: "↑↓" | "↓↑", tip: HelpLine): Buffer[] {
  const lines: HelpLine[] = [
    [steeringPrompt(CONTROLS, Action.LeftUp, Action.LeftDown, arrows), "LEFT LIFT"],
    [steeringPrompt(CONTROLS, Action.RightUp, Action.RightDown, arrows), "RIGHT LIFT"],
    [pausePrompt(CONTROLS), "PAUSE"],
    ["MEET", "EACH PACKAGE"],
    tip,
  ]
  return helpPages(["HELP", lines], ["THE JOB", JOB])
}
export const HELP = help("↑↓", ["HURRY", "IF IT WOBBLES"])
/** In place of the first page of `HELP`. */
export const CRAZY_HELP_PAGE = help("↓↑", ["CRAZY", "UP IS DOWN!"])[0]

const MODES = [
  ["EASY", "5 BELTS"],
  ["MEDIUM", "7 BELTS, JAMS"],
  ["EXTREME", "9 FAST BELTS"],
  ["CRAZY", "UP IS DOWN!"],
]
// The four modes, and under a rule each worker beside the line that says how to move him.
const ROW = Math.floor((BODY_BOTTOM - BODY_TOP) / 6)
const MENU_HEIGHT = fontHeight(MENU_FONT)
const NOTE_OFFSET = textWidth("EXTREME", MENU_FONT) + 8
const MENU_LEFT = (WIDTH - NOTE_OFFSET - textWidth(MODES[1][1], Font.Small) + MENU_HEIGHT) >> 1
const modeTop = (index: number): number => BODY_TOP + MARGIN + index * ROW
const RULE_Y = modeTop(MODES.length) - 1
const LIFTS_Y = (RULE_Y + BODY_BOTTOM + 1) >> 1
const PORTRAIT_TOP = LIFTS_Y - (heightOf(LEFT_POSES[0]) >> 1)
export const MODE_PAGE = page(
  "difficulty",
  MODES.map((_, value) => ({ x: MENU_LEFT - MENU_HEIGHT - 2, y: modeTop(value), value })),
  frame("CONVEYOR", hints("PLAY", "BACK")),
  ...MODES.flatMap(([name, note], index) => [
    text(MENU_LEFT, modeTop(index), name, "w", MENU_FONT),
    text(MENU_LEFT + NOTE_OFFSET, modeTop(index) + ((MENU_HEIGHT - 5) >> 1), note, "c"),
  ]),
  rect(MARGIN, RULE_Y, WIDTH - 2 * MARGIN, 1, "d"),
  spriteAt(MARGIN, PORTRAIT_TOP, WORKER + Side.Left),
  spriteAt(WIDTH - MARGIN - SHAFT_WIDTH, PORTRAIT_TOP, WORKER + Side.Right),
  text(MARGIN + SHAFT_WIDTH + 3, LIFTS_Y - MENU_HEIGHT - 1, `DOT: ${LEFT_BUTTONS}`, "y"),
  text(
    WIDTH - MARGIN - SHAFT_WIDTH - 3 - textWidth(`GUS: ${RIGHT_BUTTONS}`, Font.Small),
    LIFTS_Y + MENU_HEIGHT - 4,
    `GUS: ${RIGHT_BUTTONS}`,
    "g",
  ),
)

export const PAUSE_PAGE = pausePage(false)

const summary = runSummary("TRUCKS", 3)
export const END_SCORE_FIELD = summary.score
export const END_TRUCKS_FIELD = summary.count
export const END_MINUTES_FIELD = summary.minutes
export const END_SECONDS_FIELD = summary.seconds
export const GAME_OVER_PAGE = endPage("game-over", "GAME OVER", "TRY AGAIN", summary.part)
