import {
  actionPrompt,
  BODY_BOTTOM,
  BODY_TOP,
  buttonsFor,
  centred,
  COVER_LEFT,
  coverPage,
  END_BOTTOM,
  END_DETAILS_Y,
  END_SCORE_Y,
  END_TITLE_SCALE,
  END_TITLE_Y,
  endPage,
  enlarge,
  Fields,
  Font,
  fontHeight,
  frame,
  headline,
  HEIGHT,
  heightOf,
  HELP_PITCH,
  HelpLine,
  helpPages,
  hints,
  lettering,
  list,
  MARGIN,
  MENU_FONT,
  page,
  PAPER,
  Part,
  pausePage,
  pausePrompt,
  picture,
  rect,
  scene,
  spriteAt,
  steeringPrompt,
  text,
  textWidth,
  TITLE_Y,
  WIDTH,
  widthOf,
} from "pocket-arcade/assets"
import { Action, CROWN_POINTS, Kind } from "../rules/constants"
import * as art from "./art"
import { FIGURES, LEGS } from "./cast"
import { CAST } from "./characters"
import { ONE_PLAYER_CONTROLS as ALONE, TWO_PLAYER_CONTROLS as TOGETHER } from "./controls"
import * as farm from "./farm"
import { GROUND_Y } from "./layout"
import { BASKETS, BOARDS, SMALL_BALES, THINGS } from "./things"

const MIDDLE = WIDTH / 2
const BODY_HEIGHT = BODY_BOTTOM - BODY_TOP

/** A farmer at rest under a stack. */
function carrier(character: number, middle: number, offsets: number[]): Part {
  return spriteAt(middle - art.FIGURE_HALF, art.FIGURE_TOP, art.STANDING + character).concat(
    spriteAt(middle - art.BOARD_HALF, art.BOARD_TOP, art.BOARD),
    ...offsets.map((offset, bale) =>
      spriteAt(middle + offset - art.BALE_HALF, art.BOARD_TOP - (bale + 1) * art.BALE_PITCH, art.THING),
    ),
  )
}

/** The launcher has no sprites of ours, so the cover's are pictures. */
function cover(): Buffer {
  const middle = MIDDLE - 6
  const lift = GROUND_Y - farm.COVER_GROUND_Y
  const bale = (x: number, row: number, kind: Kind): Part =>
    picture(middle + x - art.BALE_HALF, art.BOARD_TOP - lift - row * art.BALE_PITCH, THINGS[kind])
  return coverPage(
    "HAYSTACK",
    farm.COVER_SCENERY,
    picture(COVER_LEFT + 4, art.BASKET_TOP - lift, BASKETS[0]),
    picture(middle - art.FIGURE_HALF, art.LEGS_TOP - lift, LEGS[1]),
    picture(middle - art.FIGURE_HALF, art.FIGURE_TOP - lift, FIGURES[0]),
    picture(middle - art.BOARD_HALF, art.BOARD_TOP - lift, BOARDS[0]),
    bale(-2, 1, Kind.Hay),
    bale(2, 2, Kind.Hay),

    bale(-4, 4, Kind.Hay),
  )
}
export const COVER = cover()

const title = list(["START", "SETTINGS", "HELP"], farm.TITLE_MENU_TOP, farm.TITLE_MENU_BOTTOM)
export const TITLE_PAGE = page(
  "title",
  title.choices,
  rect(0, 0, WIDTH, HEIGHT, farm.TITLE_SKY),
  headline(farm.TITLE_Y, "HAYSTACK", 2, "y", farm.TITLE_SHADOW),
  title.part,
  farm.FARM,
  farm.TITLE_SCENERY,
  ...farm.TITLE_CAST.map(([character, middle, offsets]) => carrier(character, middle, offsets)),
)

const LINE_UP_TOP = BODY_BOTTOM - MARGIN - 2 - heightOf(FIGURES[0])
const players = list(["ONE PLAYER", "TWO PLAYERS"], BODY_TOP, LINE_UP_TOP)
export const PLAYERS_PAGE = page(
  "players",
  players.choices,
  frame("HAYSTACK", hints("OK", "BACK")),
  players.part,
  ...CAST.map((_, character) =>
    spriteAt(MIDDLE + (4 * character - 7) * art.FIGURE_HALF, LINE_UP_TOP, art.FIGURE + character),
  ),
)

/** A player with no button to spare for unloading does it by walking. */
function playerLines(who: string, left: Action, right: Action, unload: Action): HelpLine[] {
  const walk = `${steeringPrompt(TOGETHER, left, right, "←→")} WALK`
  if (buttonsFor(TOGETHER, unload).length) return [[who, `${walk}  ${actionPrompt(TOGETHER, unload)} UNLOAD`]]
  return [
    [who, `${walk}, INTO`],
    [" ", "THE BASKET TO UNLOAD"],
  ]
}
const PLAYER_LINES = playerLines("P1", Action.Left, Action.Right, Action.Unload).concat(
  playerLines("P2", Action.Left2, Action.Right2, Action.Unload2),
)

/** Two choices, over a few lines that say how to play. */
function modePage(name: string, heading: string, labels: string[], notes: string[]): Buffer {
  const pitch = HELP_PITCH - 1
  const notesTop = BODY_BOTTOM - notes.length * pitch - MARGIN
  const { choices, part } = list(labels, BODY_TOP, notesTop)
  const lines = notes.map((note, line) => centred(notesTop + line * pitch, note, "c"))
  return page(name, choices, frame(heading, hints("OK", "BACK")), part, ...lines)
}
/** By the number of players less one. */
export const MODE_PAGES = [
  modePage(
    "one-player",
    "ONE PLAYER",
    ["SOLO", "RUSH"],
    ["CATCH THE HAY. AT THE BASKET,", `UNLOAD WITH ${actionPrompt(ALONE, Action.Unload)}`],
  ),
  modePage(
    "two-players",
    "TWO PLAYERS",
    ["CO-OP", "VERSUS"],
    PLAYER_LINES.map(([who, how]) => (who === " " ? how : `${who}: ${how}`)),
  ),
]

function castPage(): Buffer {
  const pitch = Math.floor(BODY_HEIGHT / CAST.length)
  const figureHeight = heightOf(FIGURES[0])
  const left = 2 * MARGIN
  const figureLeft = left + 2 + fontHeight(MENU_FONT)
  const nameLeft = figureLeft + widthOf(FIGURES[0]) + MARGIN + 3
  const stacked = pitch > 20
  const rows = CAST.map(({ name, trait }, character) => {
    const top = BODY_TOP + character * pitch + ((pitch - figureHeight + 2) >> 1)
    const y = top + 4
    const words = stacked
      ? text(nameLeft, y, name, "y", Font.Big).concat(text(nameLeft, y + 10, trait, "w"))
      : text(nameLeft, y, name, "y").concat(text(nameLeft + 29, y, trait, "w"))
    return {
      choice: { x: left, y: stacked ? y + 3 : y, value: character },
      part: spriteAt(figureLeft, top, art.FIGURE + character).concat(words),
    }
  })
  const choices = rows.map(({ choice }) => choice)
  return page(
    "character",
    choices,
    frame("PICK A FARMER", hints("OK", "BACK")),
    ...rows.map(({ part }) => part),
  )
}
export const CAST_PAGE = castPage()
/** Indexed by player: whose turn it is to pick. */
export const CAST_TAGS = ["P1", "P2"].map((tag) => scene(text(MARGIN, TITLE_Y, tag, "y", Font.Big)))

const LEVEL_Y = (BODY_TOP + BODY_BOTTOM - 7) >> 1
export const LEVEL_PAGE = page(
  "level",
  [],
  frame("START FROM", hints("PLAY", "BACK")),
  text(MIDDLE - 38, LEVEL_Y, "←  LEVEL", "w", Font.Big),
  text(MIDDLE + 31, LEVEL_Y, "→", "w", Font.Big),
)
export const START_LEVEL_FIELD = new Fields().add(MIDDLE + 11, LEVEL_Y, 2, "y", PAPER, Font.Big)

const item = (kind: Kind, meaning: string): HelpLine => [{ art: SMALL_BALES[kind] ?? THINGS[kind] }, meaning]
export const HELP = helpPages(
  [
    "HELP",
    [
      [steeringPrompt(ALONE, Action.Left, Action.Right, "←→"), "WALK"],
      [actionPrompt(ALONE, Action.Unload), "UNLOAD AT BASKET"],
      [pausePrompt(ALONE), "PAUSE"],
      ["CARRY", "UP TO 5 BALES."],
      [" ", "EACH SLOWS YOU"],
    ],
  ],
  [
    "CATCH",
    [
      item(Kind.Hay, "1 POINT. A MISS COSTS A ♥"),
      item(Kind.Gold, "GOLDEN: 3 POINTS"),
      item(Kind.Heart, "ONE MORE LIFE"),
      item(Kind.Timer, "10 MORE SECONDS"),
      item(Kind.Boots, "BOOTS: FASTER"),
    ],
  ],
  [
    "DODGE",
    [
      item(Kind.Bucket, "COSTS A ♥ AND YOUR STACK"),
      item(Kind.Bomb, "COSTS YOUR STACK"),
      item(Kind.Mud, "MUD: SLOWER"),
    ],
  ],
  ["FOR TWO", [...PLAYER_LINES, ["‖", `${pausePrompt(TOGETHER)} TO PAUSE`]]],
  [
    "CO-OP",
    [
      item(Kind.Wide, "BOTH UNDER IT: 5 POINTS"),
      item(Kind.Revival, "BRINGS A PARTNER BACK"),
      item(Kind.Slow, "THINGS FALL SLOWLY"),
      [" ", "P1 MINDS LEFT, P2 RIGHT"],
    ],
  ],
  [
    "RUSH, VERSUS",
    [
      item(Kind.Hay, "STACK FOUR, THEN TOP THEM"),
      item(Kind.Gold, `WITH GOLD: ${CROWN_POINTS} MORE POINTS.`),
      [" ", "IT FALLS AT EITHER END!"],
    ],
  ],
)

export const PAUSE_PAGE = pausePage(false)

const fields = new Fields()
export const FINAL_SCORE_FIELD = fields.add(MIDDLE + 24, END_SCORE_Y, 4, "y", PAPER, Font.Big)
export const FINAL_LEVEL_FIELD = fields.add(MIDDLE + 8, END_DETAILS_Y, 2, "w", PAPER)
export const GAME_OVER_PAGE = endPage(
  "game-over",
  "GAME OVER!",
  "RESTART",
  text(MIDDLE - 47, END_SCORE_Y, "FINAL SCORE", "w", Font.Big),
)
/** Covers the title, for a Rush that was played to its end. */
export const TIME_UP_TITLE = scene(
  rect(0, END_TITLE_Y, WIDTH, END_TITLE_SCALE * fontHeight(Font.Big) + 1, PAPER),
  headline(END_TITLE_Y, "TIME UP!", END_TITLE_SCALE, "y", "."),
)
export const FINAL_LEVEL_LABEL = scene(text(MIDDLE - 15, END_DETAILS_Y, "LEVEL", "c"))

// Versus: each player's figure, score and wins stand either side of the labels. They are higher than on other end
// pages, to leave a line for a win on lives.
const FINALS_Y = END_SCORE_Y - 2
const WINS_Y = END_DETAILS_Y - 4
export const LEFT_FINAL_FIELD = fields.add(MIDDLE - 37, FINALS_Y, 3, "y", PAPER, Font.Big)
export const RIGHT_FINAL_FIELD = fields.add(MIDDLE + 20, FINALS_Y, 3, "y", PAPER, Font.Big)
export const LEFT_WINS_FIELD = fields.add(MIDDLE - 32, WINS_Y, 2, "w", PAPER)
export const RIGHT_WINS_FIELD = fields.add(MIDDLE + 25, WINS_Y, 2, "w", PAPER)
export const PORTRAIT_LEFT = MIDDLE - 44 - widthOf(FIGURES[0])
export const PORTRAIT_RIGHT = MIDDLE + 44
export const PORTRAIT_TOP = FINALS_Y + 1
const labels = centred(FINALS_Y + 1, "SCORE", "c").concat(
  centred(WINS_Y, "WINS", "c"),
  ...[PORTRAIT_LEFT, PORTRAIT_RIGHT].map((left, player) =>
    centred(
      PORTRAIT_TOP + heightOf(FIGURES[0]) + 1,
      `P${player + 1}`,
      "w",
      Font.Small,
      left + art.FIGURE_HALF,
    ),
  ),
)
export const DRAW_PAGE = endPage("game-over", "A DRAW!", "REMATCH", labels)
export const WON_ON_LIVES = scene(centred((WINS_Y + 1 + END_BOTTOM) >> 1, "SAME SCORE, BUT MORE LIVES", "y"))
/** Its title leaves a gap for the winner's number. */
const WON = "P   WINS!"
export const WON_PAGE = endPage("victory", WON, "REMATCH", labels)
const SCALE = END_TITLE_SCALE
const NUMBER_LEFT = ((WIDTH - SCALE * textWidth(WON, Font.Big)) >> 1) + SCALE * (textWidth("P", Font.Big) + 2)
/** Indexed by player. */
export const WINNER_NUMBERS = ["1", "2"].map((digit) =>
  scene(picture(NUMBER_LEFT, END_TITLE_Y, enlarge(lettering(digit, Font.Big, "w"), SCALE))),
)
