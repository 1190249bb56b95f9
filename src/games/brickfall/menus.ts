// The pages before and after a run.
import {
  BACK,
  Button,
  highestLevel,
  menu,
  min,
  newRun,
  nextPress,
  openPage,
  Outcome,
  paintRow,
  paintSprite,
  showHelp,
  showNumber,
  spriteWidth,
  stepIndex,
  WIDTH,
} from "pocket-arcade"
import { BOSS_SPRITES, BRICK_SPRITES } from "./data/art"
import { WALL_NAME, WORLD_NAME } from "./data/captions"
import { FIELD_LEFT, PREVIEW_NAME_TOP, PREVIEW_TOP, PREVIEW_WORLD_TOP } from "./data/layout"
import { LAYOUT_ROWS, ROW_PATTERNS } from "./data/levels"
import {
  END_LEVEL_FIELD,
  END_MINUTES_FIELD,
  END_SCORE_FIELD,
  END_SECONDS_FIELD,
  GAME_OVER_PAGE,
  HELP,
  MODE_PAGE,
  VICTORY_PAGE,
  WALL_NUMBER_FIELD,
  WALL_PAGE,
} from "./data/pages"
import { Boss, COLUMNS, FIRST_TOUR_LAYOUT, Mode, ROWS, TOUR_WALLS, WORLD_WALLS } from "./rules/constants"
import { level, seconds, worldOf } from "./rules/run"
import { score } from "./rules/score"
import { BOSS_POSES } from "./view/boss"
import { BRICK_HEIGHT_PX, BRICK_WIDTH_PX } from "./view/bricks"
import { paintCaption } from "./view/captions"

export async function setUp(): Promise<number> {
  while (await showHelp(HELP)) {
    for (let mode = await menu(MODE_PAGE, 0); mode !== BACK; mode = await menu(MODE_PAGE, mode)) {
      const first = mode === Mode.Tour && highestLevel() > 1 ? await chooseWall() : 1
      if (first !== BACK) return newRun(mode, first, 0)
    }
  }
  return BACK
}

/** Offers the wall that the Tour has reached, and those before it. */
async function chooseWall(): Promise<number> {
  const reached = min(highestLevel(), TOUR_WALLS)
  for (let wall = reached; ; wall = stepIndex(wall - 1, reached) + 1) {
    showWall(wall)
    const press = await nextPress()
    if (press & Button.A) return wall
    if (press & Button.B) return BACK
  }
}

function showWall(wall: number): void {
  openPage(WALL_PAGE)
  showNumber(WALL_NUMBER_FIELD, wall)
  paintCaption(WORLD_NAME + worldOf(wall), PREVIEW_WORLD_TOP)
  paintCaption(WALL_NAME + wall, PREVIEW_NAME_TOP)
  for (let row = 0; row < ROWS; row++) {
    const first = LAYOUT_ROWS[(FIRST_TOUR_LAYOUT + wall - 1) * ROWS + row] * COLUMNS
    const y = PREVIEW_TOP + row * BRICK_HEIGHT_PX
    paintRow(BRICK_SPRITES, ROW_PATTERNS, first, COLUMNS, FIELD_LEFT, y, BRICK_WIDTH_PX)
  }
  if (wall % WORLD_WALLS) return
  const boss = BOSS_SPRITES[(Boss.Kiln + worldOf(wall)) * BOSS_POSES]
  paintSprite(boss, (WIDTH - spriteWidth(boss)) >> 1, PREVIEW_TOP + 2)
}

export function showEnd(outcome: Outcome): void {
  openPage(outcome === Outcome.Victory ? VICTORY_PAGE : GAME_OVER_PAGE)
  showNumber(END_SCORE_FIELD, score)
  showNumber(END_LEVEL_FIELD, level)
  showNumber(END_MINUTES_FIELD, Math.idiv(seconds, 60))
  showNumber(END_SECONDS_FIELD, seconds % 60)
}
