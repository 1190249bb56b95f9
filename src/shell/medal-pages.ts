// The pages that list every game's medals, with what each asks for.
import { Font } from "../engine/formats"
import { paintRect } from "../engine/graphics/background"
import { paintScene } from "../engine/graphics/scene"
import { paintText } from "../engine/graphics/text"
import { Button } from "../engine/platform/input"
import { games, medalCount, medalHeadings, shownGame } from "./catalogue"
import {
  EARNED_ICON,
  GOAL_DROP,
  ICON_RECT_BYTES,
  LOCKED_COLOUR,
  LOCKED_ICON,
  MEDAL_PITCH,
  MEDAL_TEXT_LEFT,
  MEDALS_PAGE,
  MEDALS_PER_PAGE,
  MEDALS_TOP,
  NO_MEDALS,
  PAGE_NUMBER_LEFT,
} from "./data/medals"
import { TEXT_COLOUR, VALUE_COLOUR, VALUE_FONT } from "./data/pages"
import { itemAt } from "./items"
import { nextPress, openPage, stepIndex } from "./menu"
import { medalBits } from "./standings"

function lastPage(game: number): number {
  return Math.idiv(medalCount(game) - 1, MEDALS_PER_PAGE)
}

/** The pad turns through the pages of every game, starting from the one that the launcher shows. */
export async function showMedals(): Promise<void> {
  for (let game = shownGame, index = 0; ;) {
    openMedals(game, index)
    const press = await nextPress()
    if (press & (Button.A | Button.B)) return
    const step = press & (Button.Down | Button.Right) ? 1 : press & (Button.Up | Button.Left) ? -1 : 0
    index += step
    if (index >= 0 && index <= lastPage(game)) continue
    game = stepIndex(game, games.length)
    index = step > 0 ? 0 : lastPage(game)
  }
}

function openMedals(game: number, index: number): void {
  const medals = games[game].medals
  openPage(MEDALS_PAGE)
  paintScene(itemAt(medalHeadings, game))
  if (!medalCount(game)) return paintScene(NO_MEDALS)
  paintText(`${index + 1}/${lastPage(game) + 1}`, PAGE_NUMBER_LEFT, MEDALS_TOP, LOCKED_COLOUR)
  for (
    let row = 0, medal = index * MEDALS_PER_PAGE;
    row < MEDALS_PER_PAGE && medal < medalCount(game);
    row++
  ) {
    const earned = medalBits(game) & (1 << medal)
    const icon = earned ? EARNED_ICON : LOCKED_ICON
    const y = MEDALS_TOP + row * MEDAL_PITCH
    for (let at = 0; at < icon.length; at += ICON_RECT_BYTES)
      paintRect(icon[at], y + icon[at + 1], icon[at + 2], icon[at + 3], icon[at + 4])
    const name = itemAt(medals, 2 * medal + 1).toString()
    paintText(name, MEDAL_TEXT_LEFT, y, earned ? VALUE_COLOUR : LOCKED_COLOUR, VALUE_FONT)
    paintText(itemAt(medals, 2 * ++medal).toString(), MEDAL_TEXT_LEFT, y + GOAL_DROP, TEXT_COLOUR, Font.Small)
  }
}
