import {
  actionPrompt,
  BODY_BOTTOM,
  BODY_TOP,
  centred,
  endPage,
  Fields,
  Font,
  frame,
  HEADER_COLOUR,
  helpPages,
  hints,
  list,
  page,
  pausePage,
  pausePrompt,
  runSummary,
  steeringPrompt,
  textWidth,
  TITLE_Y,
  WIDTH,
} from "pocket-arcade/assets"
import { Action, BOSS_HEALTH, Power } from "../rules/constants"
import { BRICK_ART, CAPSULE_ART } from "./art"
import { CONTROLS } from "./controls"
import { BOMB } from "./pictures"

export const HELP = helpPages(
  [
    "HELP",
    [
      [steeringPrompt(CONTROLS, Action.Left, Action.Right, "←→"), "MOVE"],
      [actionPrompt(CONTROLS, Action.Launch), "LAUNCH"],
      [pausePrompt(CONTROLS), "PAUSE"],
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
      [{ art: CAPSULE_ART[Power.Expand] }, "WIDE: A LONGER PADDLE"],
      [{ art: CAPSULE_ART[Power.Shrink] }, "SLIM: A SHORTER ONE"],
      [{ art: CAPSULE_ART[Power.Multiball] }, "MULTI: THE BALLS SPLIT"],
      [{ art: CAPSULE_ART[Power.Fast] }, "FAST: QUICKER BALLS"],
    ],
  ],
  [
    "POWERS",
    [
      [{ art: CAPSULE_ART[Power.Thru] }, "THRU: NO BRICK STOPS IT"],
      [{ art: CAPSULE_ART[Power.Grab] }, "GRAB: THE BALL STICKS"],
      [{ art: CAPSULE_ART[Power.Shooter] }, "GUNS: THE PADDLE FIRES"],
      [{ art: CAPSULE_ART[Power.Fireball] }, "FIRE: EACH HIT BLASTS"],
    ],
  ],
  [
    "TOUR",
    [
      [{ art: BRICK_ART.stem }, "CUT IT: ALL BELOW FALLS"],
      ["→→→", "CURRENT BENDS SHOTS"],
      [{ art: BRICK_ART.armour }, "HIT ITS SIDE OR TOP"],
      [{ art: BRICK_ART.portal }, "LEADS TO ITS TWIN"],
      ["×5", "COMBO: BRICKS IN ONE GO"],
    ],
  ],
  [
    "BOSSES",
    [
      [{ art: BOMB }, "A BOMB: DODGE IT,"],
      [" ", "OR LOSE A LIFE"],
      [`×${BOSS_HEALTH}`, "BALL HITS BEAT A BOSS"],
    ],
  ],
)

const NOTES_TOP = BODY_BOTTOM - (BODY_BOTTOM - BODY_TOP) / 3 - 4
const modes = list(["EASY", "HARD", "TOUR"], BODY_TOP, Math.round(NOTES_TOP))
export const MODE_PAGE = page(
  "difficulty",
  modes.choices,
  frame("BRICKFALL", hints("PLAY", "BACK")),
  modes.part,
  centred(Math.round(NOTES_TOP), "HARD: THE BALL HAS NO TOP SPEED", "c"),
  centred(Math.round(NOTES_TOP) + 8, "TOUR: 24 WALLS IN 4 WORLDS", "c"),
)

const WALL_TITLE = "← WALL 00 →"
export const WALL_PAGE = page("wall", [], frame(WALL_TITLE, hints("PLAY", "BACK")))
export const WALL_NUMBER_FIELD = new Fields().add(
  WIDTH / 2 - ((textWidth(WALL_TITLE, Font.Big) + 1) >> 1) + textWidth("← WALL ", Font.Big) + 1,
  TITLE_Y,
  2,
  "w",
  HEADER_COLOUR,
  Font.Big,
)

export const PAUSE_PAGE = pausePage(true)

const summary = runSummary("LEVEL", 2)
export const END_SCORE_FIELD = summary.score
export const END_LEVEL_FIELD = summary.count
export const END_MINUTES_FIELD = summary.minutes
export const END_SECONDS_FIELD = summary.seconds
export const GAME_OVER_PAGE = endPage("game-over", "GAME OVER", "PLAY AGAIN", summary.part)
export const VICTORY_PAGE = endPage("victory", "YOU WIN!", "PLAY AGAIN", summary.part)
