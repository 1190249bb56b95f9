import { Button } from "../../../engine/input"
import { WIDTH } from "../../../engine/panel"
import { controls } from "../../../pack/controls"
import { Font } from "../../../pack/font"
import { BUTTON_B, PAD } from "../../../pack/pads"
import { endPage, helpPages, PAPER, pausePage } from "../../../pack/pages"
import { Fields, text } from "../../../pack/scene"
import { Priority, soundBank } from "../../../pack/sounds"
import { END_BOTTOM, END_TOP } from "../../../pack/theme"
import { Action, Event, GOAL } from "../rules/run"
import { ACORN_ART } from "./art"

// B pauses.
export const CONTROLS = controls(
  [
    [Button.Left, Action.Left],
    [Button.Right, Action.Right],
  ],
  Button.B,
)

export const HELP = helpPages([
  "ACORNS",
  [
    [`${PAD} ← →`, "MOVE"],
    [BUTTON_B, "PAUSE"],
    [{ art: ACORN_ART }, `CATCH ${GOAL}`],
  ],
])
export const PAUSE_PAGE = pausePage(false)

const SCORE_Y = (END_TOP + END_BOTTOM - 7) >> 1
const label = text(WIDTH / 2 - 26, SCORE_Y, "CAUGHT", "w", Font.Big)
export const END_SCORE_FIELD = new Fields().add(WIDTH / 2 + 15, SCORE_Y, 2, "y", PAPER, Font.Big)
export const GAME_OVER_PAGE = endPage("game-over", "GAME OVER", "PLAY AGAIN", label)
export const VICTORY_PAGE = endPage("victory", "ALL IN!", "PLAY AGAIN", label)

// The loop plays an event's sound. A note is a pitch and a length in ticks.
export const SOUNDS = soundBank(
  [Event.Caught, Priority.Effect, "G5:2 D6:3"],
  [Event.Dropped, Priority.Alert, "E4:5 A#3:10"],
)
