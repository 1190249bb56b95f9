// docs/api.md, from the doc comments behind the entry points and the constants that set each limit.
import { join } from "node:path"
import { markdownTable } from "markdown-table"
import { MAX_OPCODES } from "../../sim/errors/crash"
import { HEAP_BYTES } from "../../sim/vm/layout"
import { LETTERS, PALETTE_RGB } from "../../src/pack/colours"
import { MAX_ASSET_STEPS } from "../build/assets/evaluate"
import { MAX_BUFFER_BYTES } from "../build/assets/literals"
import { MAX_PNG_SIDE } from "../build/assets/png-art"
import { ENTRY_POINTS } from "../build/read/resolve"
import { CODE_LIMIT, ESP32_IMAGE_LIMIT, PICO_IMAGE_LIMIT } from "../build/verify/size"
import { PACKAGE_ROOT } from "../paths"
import { type Entry, readConstant, readEntryPoint, type Section } from "./entries"
import { ESSENTIALS } from "./essentials"
import { builtIns, refusals } from "./language"

export const REFERENCE_FILE = join(PACKAGE_ROOT, "docs/api.md")

const figure = (value: number): string => value.toLocaleString("en")
const table = (head: string[], rows: string[][]): string =>
  markdownTable(
    [head, ...rows].map((row) => row.map((cell) => cell.replaceAll("|", "\\|"))),
    { alignDelimiters: false },
  )

/** A constant with no comment shares the one before it, as it does in the source. */
function entryRows(entries: Entry[]): string[][] {
  const rows: string[][] = []
  for (const { name, signature, comment } of entries.flatMap((entry) => [entry, ...entry.members])) {
    const text = comment.replace(/`(MAX_\w+)`/g, (_, constant: string) => figure(readConstant(constant)))
    if (comment) rows.push([`\`${signature}\``, text])
    else if (rows.length && name === name.toUpperCase()) rows.at(-1)![0] += `, \`${name}\``
    else throw new Error(`${name} is exported to games, so it needs a doc comment`)
  }
  return rows
}

const ENTRIES = [...ENTRY_POINTS].map(([name, file]) => ({ name, ...readEntryPoint(file) }))
/** The sections that only a game with menus or pages of its own needs. They come last. */
const FOR_PAGES = ["Menus", "Scenes", "Pages", "The pages' layout"]

const section = ({ heading, entries }: Section, ...notes: string[]): string[] => [
  `### ${heading}`,
  ...notes,
  table(["Name", "Use"], entryRows(entries)),
]

function essentials(): string {
  const all = ENTRIES.flatMap(({ name: from, sections }) =>
    sections.flatMap(({ entries }) => entries.map((entry) => ({ ...entry, from }))),
  )
  const rows = ESSENTIALS.map(([names, use]) => {
    const found = names.map((name) => all.find((entry) => entry.name === name)!)
    // An enum's members would fill the line.
    const calls = found.map(({ signature }) => `\`${signature.replace(/ \{.*/, "")}\``)
    return [calls.join(", "), use, found[0].from.replace(/^pocket-arcade\/?/, "")]
  })
  return table(["Call", "Use", "In"], rows)
}

const entryPoints = (): string[] =>
  ENTRIES.flatMap(({ name, summary, sections }) => [
    `## \`${name}\``,
    summary,
    ...sections.filter(({ heading }) => !FOR_PAGES.includes(heading)).flatMap((each) => section(each)),
  ])

const pageSections = (): string[] =>
  ENTRIES.flatMap(({ name, sections }) =>
    sections
      .filter(({ heading }) => FOR_PAGES.includes(heading))
      .flatMap((each) => section(each, `From \`${name}\`.`)),
  )

function palette(): string {
  const { signature } = ENTRIES.flatMap(({ sections }) => sections)
    .flatMap(({ entries }) => entries)
    .find(({ name }) => name === "Colour")!
  const names = signature.match(/\w+/g)!.slice(1)
  const cells = names.map(
    (name, at) => `\`${LETTERS[at]}\` ${name} \`#${PALETTE_RGB[at].toString(16).padStart(6, "0")}\``,
  )
  return table(
    ["", "", "", ""],
    [0, 4, 8, 12].map((at) => cells.slice(at, at + 4)),
  )
}

const ABOUT = [
  ["`title`", "For the launcher and the high scores.", "from the folder's name"],
  [
    "`modes`",
    'Names for menus and `--mode`. Each has its own high scores. `modeTitles`, such as `{ coop: "Co-op" }`, changes what players see.',
    '`["classic"]`',
  ],
  [
    "`levels`",
    "The highest level that `--level` can start from; `levelsByMode` has it for each mode that differs.",
    "1",
  ],
  ["`state`, `scratch`, `revision`", "See [State and revisions](state.md).", "every variable of the rules"],
  ["`actionNames`", "`[action, name]` pairs, for the simulator's legend.", "Move, Action and Second action"],
  ["`twoHandedModes`", "The modes that steer with both pads at once.", "none"],
  [
    "`twoHandedPages`",
    "The pages that picture those modes' buttons. The simulator lists the keys for them there.",
    "`help` and `mode`",
  ],
  ["`sideNames`", "What that list calls the left and the right side.", "Left and Right"],
  [
    "`scenes`",
    'For [`bench`](performance.md): `{ name, mode, level?, kind? }`. A scrolling or crowded game\'s `kind` is `"full-screen"`.',
    "each mode, played by the bot",
  ],
]

const limits = (): string[][] => [
  ["Code", `Under ${figure(CODE_LIMIT)} bytes for the console and all its games. Assets do not count.`],
  [
    "Image",
    `${figure(PICO_IMAGE_LIMIT)} bytes on a Pico and ${figure(ESP32_IMAGE_LIMIT)} on an ESP32, assets included.`,
  ],
  [
    "Heap",
    `${figure(HEAP_BYTES)} bytes, of which the console uses about half on a colour panel. A sprite takes 45 to 75. Free space is in pieces, so count on no Buffer over 8 KB.`,
  ],
  [
    "Time",
    "About 4,000 opcodes a tick on a Pico, drawing included. Past that, frames are skipped. `bench` measures it.",
  ],
  [
    "State",
    "Numbers, booleans and strings, and Buffers, arrays and objects of them. 32-bit integers are much the quickest.",
  ],
  ["Actions", "7 bits."],
  [
    "Modes and levels",
    `${readConstant("MODE_MASK") + 1} modes, and levels up to ${readConstant("MAX_LEVEL")}.`,
  ],
  ["Events", "Any number a tick. A kind and a detail are each from 0 to 255."],
  [
    "Sprites",
    `${readConstant("MAX_SPRITES")} a game, with its frames, its tiles and the console's 5. Each is at most ${readConstant("MAX_SPRITE_PIXELS")} pixels either way, and all take at most ${figure(readConstant("MAX_SHEET_BYTES"))} bytes.`,
  ],
  [
    "Drawing",
    `Any number of sprites and shapes a frame, and ${readConstant("MAX_TEXTS")} texts. A radius is at most ${readConstant("MAX_RADIUS")}.`,
  ],
  ["Number fields", `${readConstant("MAX_FIELDS")} a screen.`],
  ["Sound", `One voice. A note lasts from ${readConstant("MIN_NOTE_TICKS")} to 255 ticks.`],
  ["Saved data", `${readConstant("SAVED_BYTES")} bytes a game.`],
  [
    "Assets",
    `${figure(MAX_BUFFER_BYTES)} bytes each, made in at most ${figure(MAX_ASSET_STEPS)} calls and turns of loops. A PNG file has up to ${MAX_PNG_SIDE}×${MAX_PNG_SIDE} pixels.`,
  ],
  [
    "Work in one go",
    `${figure(MAX_OPCODES)} opcodes, about half a second, in one call of \`start\` or in one tick. A sort does not count.`,
  ],
  ["Functions", "Calls go 100 deep. A function has up to 30 parameters and 148 variables."],
]

export function referencePage(): string {
  return `${[
    "# API reference",
    "<!-- Written by `npm run reference`, from the doc comments. -->",
    "These make most games. Import those in `assets` from `pocket-arcade/assets`, and the rest from `pocket-arcade`. A game's rules\nimport theirs from `pocket-arcade/rules`.",
    essentials(),
    "[Writing a game](writing-a-game.md) shows them in use. Below is every name of [`pocket-arcade`](#pocket-arcade),\n[`pocket-arcade/rules`](#pocket-arcaderules) and [`pocket-arcade/assets`](#pocket-arcadeassets). Then come [the palette](#the-palette),\n[`ABOUT`](#about), [the language](#the-language), [the limits](#limits), and [menus and pages](#menus-and-pages).\nWhat a game does not use is left out of the image. Positions, sizes and indexes are rounded down, and an argument that is out\nof range stops the game with the cause.",
    ...entryPoints(),
    "## The palette",
    `Art is text: a line a row, a letter a pixel, and \`.\` for clear. On a mono panel \`k\` and \`n\` are dark, and the rest lit.\nAn imported PNG file is art too, in these colours or in [any 16 of the game's own](art-and-maps.md).`,
    palette(),
    "## `ABOUT`",
    "A game's `data/about.ts` may have `export const ABOUT = { … }`, with any of these.",
    table(["Field", "Holds", "Default"], ABOUT),
    "## The language",
    "A program that builds gives Node's result, on every board. The build refuses the rest, each with its line. Data files and\nassets have all of JavaScript. [The compiler](compiler.md) says how, and what a check costs.",
    table(["Refused", "In its place"], refusals()),
    "These built-ins work, with `String`, `Number`, `Boolean`, the errors and `console.log`.",
    table(["Of", "Members"], builtIns()),
    "## Limits",
    table(["Of", "Limit"], limits()),
    "## Menus and pages",
    "A game gets its cover, help, pause menu and end pages by default. These are for making its own.",
    ...pageSections(),
  ].join("\n\n")}\n`
}
