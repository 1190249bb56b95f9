import { Button } from "../../../engine/input"
import { WIDTH } from "../../../engine/panel"
import { controls } from "../../../pack/controls"
import { Font } from "../../../pack/font"
import { BUTTON_A, BUTTON_B, hints, PAD } from "../../../pack/pads"
import { endPage, frame, helpPages, list, PAPER, pausePage } from "../../../pack/pages"
import { centred, Fields, page, text } from "../../../pack/scene"
import { BODY_BOTTOM, BODY_TOP, END_BOTTOM, END_TOP } from "../../../pack/theme"
import { Action, Power } from "../rules/terms"
import { BRICK_ART, CAPSULE_ART } from "./art"

export const CONTROLS = controls(
  [
    [Button.Left, Action.Left],
    [Button.Right, Action.Right],
    [Button.A, Action.Launch],
  ],
  Button.B,
)

export const HELP = helpPages(
  [
    "HELP",
    [
      [`${PAD} ← →`, "MOVE"],
      [BUTTON_A, "LAUNCH"],
      [BUTTON_B, "PAUSE"],
      ["AIM", "WITH THE TIPS"],
      ["HURRY", "THE WALL FALLS"],
    ],
  ],
  [
    "BRICKS",
    [
      [{ art: BRICK_ART.weak }, "1 HIT, 10 POINTS"],
      [{ art: BRICK_ART.firm }, "2 HITS, 30"],
      [{ art: BRICK_ART.tough }, "3 HITS, 100"],
      [{ art: BRICK_ART.steel }, "THRU OR BLAST IT, 200"],
      [{ art: BRICK_ART.exploding }, "EXPLODES, 30"],
      [{ art: BRICK_ART.rainbow }, "CHANGES UNTIL HIT"],
    ],
  ],
  [
    "POWERS",
    [
      [{ art: CAPSULE_ART[Power.Expand] }, "EXPAND: WIDER PADDLE"],
      [{ art: CAPSULE_ART[Power.Shrink] }, "SHRINK: NARROWER"],
      [{ art: CAPSULE_ART[Power.Multiball] }, "MULTIBALL: BALLS SPLIT"],
      [{ art: CAPSULE_ART[Power.Fast] }, "FAST: QUICKER BALLS"],
    ],
  ],
  [
    "POWERS",
    [
      [{ art: CAPSULE_ART[Power.Thru] }, "THRU: NO BRICK STOPS IT"],
      [{ art: CAPSULE_ART[Power.Grab] }, "GRAB: THE BALL STICKS"],
      [{ art: CAPSULE_ART[Power.Shooter] }, "SHOOTER: PADDLE FIRES"],
      [{ art: CAPSULE_ART[Power.Fireball] }, "FIREBALL: HITS BLAST"],
    ],
  ],
)

const NOTES_TOP = BODY_BOTTOM - (BODY_BOTTOM - BODY_TOP) / 3 - 4
const modes = list(["EASY", "HARD"], BODY_TOP, Math.round(NOTES_TOP))
export const MODE_PAGE = page(
  "difficulty",
  modes.choices,
  frame("BRICKFALL", hints("PLAY", "BACK")),
  modes.part,
  centred(Math.round(NOTES_TOP), "ON HARD THE BALL'S SPEED", "c"),
  centred(Math.round(NOTES_TOP) + 8, "HAS NO LIMIT", "c"),
)

export const PAUSE_PAGE = pausePage(true)

const MIDDLE = WIDTH / 2
const SCORE_Y = END_TOP + ((END_BOTTOM - END_TOP) >> 3)
const DETAILS_Y = (END_TOP + END_BOTTOM + 4) >> 1
const fields = new Fields()
export const END_SCORE_FIELD = fields.add(MIDDLE + 4, SCORE_Y, 5, "y", PAPER, Font.Big)
export const END_LEVEL_FIELD = fields.add(MIDDLE - 13, DETAILS_Y, 1, "w", PAPER)
export const END_MINUTES_FIELD = fields.add(MIDDLE + 20, DETAILS_Y, 2, "w", PAPER)
export const END_SECONDS_FIELD = fields.add(MIDDLE + 30, DETAILS_Y, 2, "w", PAPER)
const summary = [
  text(MIDDLE - 33, SCORE_Y, "SCORE", "w", Font.Big),
  text(MIDDLE - 36, DETAILS_Y, "LEVEL", "c"),
  text(MIDDLE - 1, DETAILS_Y, "TIME", "c"),
  text(MIDDLE + 28, DETAILS_Y, ":", "w"),
]
export const GAME_OVER_PAGE = endPage("game-over", "GAME OVER", "PLAY AGAIN", ...summary)
export const VICTORY_PAGE = endPage("victory", "YOU WIN!", "PLAY AGAIN", ...summary)
