// The pages that all games share, so that they look and work alike.
import { EndChoice, PauseChoice } from "../engine/formats"
import { HEIGHT, WIDTH } from "../engine/graphics/display"
import { enlarge, heightOf, widthOf } from "./art"
import { Font, fontHeight, lettering, textWidth } from "./font"
import { hints } from "./pads"
import { centred, Choice, Fields, page, Part, picture, rect, text } from "./scene"
import * as theme from "./theme"

/** The colour behind a page's body. */
export const PAPER = "n"

/** Lists and help keep this far above the footer, which in mono has no bar to set it apart. */
const BODY_END = theme.BODY_BOTTOM - theme.FOOTER_GAP
const RULE_GAP = 4
/** Between the two columns of help. */
const NARROWEST_GAP = 4
const WIDEST_GAP = 9

export function footer(words: string): Part {
  const bar = rect(0, theme.BODY_BOTTOM, WIDTH, HEIGHT - theme.BODY_BOTTOM, theme.FOOTER_COLOUR)
  const length = Math.max(((WIDTH - textWidth(words, Font.Small)) >> 1) - RULE_GAP, 0)
  const rule = (x: number): Part => rect(x, theme.FOOTER_TEXT_Y + 2, length, 1, "w")
  const rules = theme.FOOTER_GAP ? [rule(0), rule(WIDTH - length)] : []
  return bar.concat(...rules, centred(theme.FOOTER_TEXT_Y, words, "l"))
}

function paperWithHeader(title: string): Part {
  return rect(0, 0, WIDTH, HEIGHT, PAPER).concat(
    rect(0, 0, WIDTH, theme.BODY_TOP - 1, theme.HEADER_COLOUR),
    rect(0, theme.BODY_TOP - 1, WIDTH, 1, "c"),
    centred(theme.TITLE_Y, title, "w", Font.Big),
  )
}

/** The paper, a header with the title, and a footer. */
export function frame(title: string, footerWords: string): Part {
  return paperWithHeader(title).concat(footer(footerWords))
}

/** Enlarged words with a shadow, centred. In mono, make the shadow `k`. */
export function headline(y: number, words: string, scale: number, letter: string, shadow: string): Part {
  const shape = (ink: string): string => enlarge(lettering(words, Font.Big, ink), scale)
  const left = (WIDTH - widthOf(shape(letter)) - 1) >> 1
  // As two pictures of one shape, which the build stores once.
  return picture(left + 1, y + 1, shape(scale > 1 ? shadow : ".")).concat(picture(left, y, shape(letter)))
}

export interface List {
  choices: Choice[]
  part: Part
  /** Where the labels start, and the top of each. */
  left: number
  tops: number[]
}

/**
 * Labels in a column, centred between two rows, as a `part` and its `choices`. A choice's value is its index
 * unless `values` differ.
 */
export function list(labels: string[], top = theme.BODY_TOP, bottom = BODY_END, values?: number[]): List {
  const height = fontHeight(theme.MENU_FONT)
  const pitch = Math.min(theme.MENU_PITCH, Math.floor((bottom - top) / labels.length))
  const first = (top + bottom - (labels.length - 1) * pitch - height) >> 1
  const left = (WIDTH - Math.max(...labels.map((label) => textWidth(label, theme.MENU_FONT)))) >> 1
  const tops = labels.map((_, index) => first + index * pitch)
  return {
    choices: tops.map((y, index) => ({ x: left - height - 2, y, value: values?.[index] ?? index })),
    part: labels.flatMap((label, index) => text(left, tops[index], label, "w", theme.MENU_FONT)),
    left,
    tops,
  }
}

/** A line of help: `[prompt, meaning]`, or `[{ art }, meaning]`. */
export type HelpLine = [subject: string | { art: string }, meaning: string]

/** A game's `help`: a page for each `[title, lines]`. */
export function helpPages(...topics: [title: string, lines: HelpLine[]][]): Buffer[] {
  return topics.map(([title, lines], index) => {
    const widths = lines.map(([subject]) =>
      typeof subject === "string" ? textWidth(subject, Font.Small) : widthOf(subject.art),
    )
    const subjectWidth = Math.max(...widths)
    const inkWidth = subjectWidth + Math.max(...lines.map(([, meaning]) => textWidth(meaning, Font.Small)))
    const gap = Math.max(Math.min(WIDTH - inkWidth - 2, WIDEST_GAP), NARROWEST_GAP)
    const column = subjectWidth + gap
    const left = (WIDTH - inkWidth - gap) >> 1
    const pitch = Math.min(theme.HELP_PITCH, Math.floor((BODY_END - theme.BODY_TOP) / lines.length))
    const first = (theme.BODY_TOP + BODY_END + 1 - (lines.length - 1) * pitch - 5) >> 1
    const body = lines.map(([subject, meaning], line) => {
      const y = first + line * pitch
      const start =
        typeof subject === "string"
          ? text(left, y, subject, "y")
          : picture(left, y - ((heightOf(subject.art) - 5) >> 1), subject.art)
      return start.concat(text(left + column, y, meaning, "w"))
    })
    const heading = topics.length > 1 ? `← ${title} ${index + 1}/${topics.length} →` : title
    return page("help", [], paperWithHeader(heading), ...body, footer(hints("OK", "BACK")))
  })
}

/** A game's `pausePage`, with or without SKIP LEVEL. */
export function pausePage(canSkipLevel: boolean): Buffer {
  const items: [string, PauseChoice][] = [
    ["CONTINUE", PauseChoice.Continue],
    ["RESTART", PauseChoice.Restart],
    ["SKIP LEVEL", PauseChoice.SkipLevel],
    ["HELP", PauseChoice.Help],
    ["SOUND", PauseChoice.Sound],
    ["QUIT", PauseChoice.Quit],
  ]
  const offered = items.filter(([, value]) => canSkipLevel || value !== PauseChoice.SkipLevel)
  const { choices, part, left, tops } = list(
    offered.map(([label]) => label),
    theme.BODY_TOP,
    BODY_END,
    offered.map(([, value]) => value),
  )
  const skipAt = offered.findIndex(([, value]) => value === PauseChoice.SkipLevel)
  const warningLeft = left + textWidth("SKIP LEVEL", theme.MENU_FONT) + 1
  const warningTop = tops[skipAt] + ((fontHeight(theme.MENU_FONT) - 5) >> 1)
  const warning = canSkipLevel ? text(warningLeft, warningTop, ": NO RECORD", "o") : []
  return page("pause", choices, frame("PAUSED", hints("OK", "CONTINUE")), part, warning)
}

/** The rows of an end page for a big score, and for the small figures under it. */
export const END_SCORE_Y = theme.END_TOP + ((theme.END_BOTTOM - theme.END_TOP) >> 3)
export const END_DETAILS_Y = (theme.END_TOP + theme.END_BOTTOM + 4) >> 1

/** Its part for `endPage`, and its fields for `showNumber`. */
export interface RunSummary {
  part: Part
  score: number
  count: number
  minutes: number
  seconds: number
}

/**
 * A score of five digits or more, over one count of the game's own and the time taken. Returns a `part` for `endPage`, and the
 * fields `score`, `count`, `minutes` and `seconds`.
 */
export function runSummary(countLabel: string, countDigits: number): RunSummary {
  const countAt = textWidth(countLabel, Font.Small) + 4
  const timeAt = countAt + 4 * countDigits + 8
  const left = WIDTH / 2 - ((timeAt + 38) >> 1)
  const fields = new Fields()
  const figure = (at: number, digits: number): number =>
    fields.add(left + at, END_DETAILS_Y, digits, "w", PAPER)
  return {
    part: text(WIDTH / 2 - 33, END_SCORE_Y, "SCORE", "w", Font.Big).concat(
      text(left, END_DETAILS_Y, countLabel, "c"),
      text(left + timeAt, END_DETAILS_Y, "TIME", "c"),
      text(left + timeAt + 29, END_DETAILS_Y, ":", "w"),
    ),
    score: fields.add(WIDTH / 2 + 4, END_SCORE_Y, 5, "y", PAPER, Font.Big),
    count: figure(countAt, countDigits),
    minutes: figure(timeAt + 21, 2),
    seconds: figure(timeAt + 31, 2),
  }
}

/**
 * A page for `showEnd` to open. `name` is `game-over` or `victory`. `parts` go between `END_TOP` and `END_BOTTOM`.
 * If `againLabel` is REMATCH, it starts the next run without asking for a record's initials.
 */
export function endPage(name: string, title: string, againLabel: string, ...parts: Part[]): Buffer {
  const values = [againLabel === "REMATCH" ? EndChoice.Rematch : EndChoice.Again, EndChoice.Quit]
  const { choices, part } = list([againLabel, "QUIT"], theme.END_BOTTOM, BODY_END, values)
  const won = name === "victory"
  const shadow = theme.END_TITLE_SCALE > 1 ? (won ? "o" : "u") : "k"
  return page(
    name,
    choices,
    rect(0, 0, WIDTH, HEIGHT, PAPER),
    headline(theme.END_TITLE_Y, title, theme.END_TITLE_SCALE, won ? "y" : "r", shadow),
    ...parts,
    part,
    footer(hints("OK", "QUIT")),
  )
}

/** A game's page in the launcher. Its `parts` fill the box that starts at `COVER_LEFT`, `COVER_TOP`. */
export function coverPage(title: string, ...parts: Part[]): Buffer {
  const { COVER_LEFT: left, COVER_TOP: top, COVER_WIDTH: width, COVER_HEIGHT: height } = theme
  const arrowY = top + height / 2 - 4
  return page(
    "launcher",
    [],
    frame(theme.COVER_HEADING, hints("PLAY", "SETTINGS")),
    centred(theme.COVER_TITLE_Y, title, "y", Font.Big),
    rect(left - 1, top - 1, width + 2, theme.COVER_BORDER_HEIGHT, "l"),
    rect(left, top, width, height, "k"),
    ...parts,
    text(left - 11, arrowY, "←", "w", Font.Big),
    text(left + width + 6, arrowY, "→", "w", Font.Big),
  )
}
