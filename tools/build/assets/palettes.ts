// Chooses the palettes of a game that has colours of its own. The panel shows 16 colours at a time, and the console's
// letters and `Colour`s are fixed places among them. So the game's colours take the places that it misses least, and each
// page has a palette in which the console's words keep their colours.
import * as imported from "gifenc"
import { PaletteAt } from "../../../src/engine/formats"
import { LETTERS, PALETTE_RGB } from "../../../src/pack/colours"
import { channelsOf, difference, joinChannels, linear, panelsNearest } from "../../../src/pack/own-colours"
import type { PageUse, Plan, Survey, Tally } from "../../../src/pack/plan"

// Node loads the library as CommonJS, and a bundler as a module.
const gifenc = "quantize" in imported ? imported : (imported as typeof import("gifenc")).default

const SLOTS = PALETTE_RGB.map((_, slot) => slot)
const slotsOf = (letters: string): number[] => [...letters].map((letter) => LETTERS.indexOf(letter))

/** The dark and the light colour of a medal's notice, and of the countdown. */
const NOTICE_PAIRS = [slotsOf("ky"), slotsOf("nw")]
/** What the console may add to a page: the cursor, values, a record's note, footers and notices. */
const ADDED_TO_PAGES = slotsOf("kywnlodg")
/** All that the console's pages use, those that it needs most first. */
const ON_PAGES = [...ADDED_TO_PAGES, ...slotsOf("bcru")]
/** The console adds nothing to these pages that they do not have already. */
const STILL_PAGES = ["launcher", "help"]
const KEPT_IN_REDUCING = 4
/** A `difference` at which one colour can stand for another. */
const ALIKE = 0.02
/** A letter with no more pixels than this is a backdrop, a field or a call of `colour`, and not art. */
const STRAY_PIXELS = 8
/** Ratios of contrast, as WCAG defines them. */
const [LEAST_CONTRAST, GOOD_CONTRAST] = [3, 4.5]
/** The library's time goes with the square of the colours that it tells apart. */
const MAX_FINE_COLOURS = 4096

function reduced(tally: Tally, count: number): number[] {
  if (tally.size <= count) return [...tally.keys()]
  if (!count) return []
  // By the root of its pixels, so that a small sprite's colours count beside a backdrop's.
  const samples = [...tally].flatMap(([rgb, pixels]) =>
    Array.from({ length: Math.ceil(Math.sqrt(pixels)) }, () => [...channelsOf(rgb), 255]),
  )
  const format = tally.size > MAX_FINE_COLOURS ? "rgb444" : "rgb565"
  const colours = gifenc.quantize(Uint8Array.from(samples.flat()), count, { format, useSqrt: false })
  return [...new Set(colours.map((channels) => panelsNearest(joinChannels(channels))))]
}

/** The order of `colours` over as many `slots` that costs least in all. */
function assigned(colours: number[], slots: number[], cost: (rgb: number, slot: number) => number): number[] {
  const costs = slots.map((slot) => colours.map((rgb) => cost(rgb, slot)))
  // By the set of colours that fill the first slots, as bits.
  const least = new Float64Array(1 << colours.length).fill(Infinity, 1)
  const last = new Uint8Array(least.length)
  const sizes = new Uint8Array(least.length)
  for (let set = 1; set < least.length; set++) {
    sizes[set] = sizes[set >> 1] + (set & 1)
    for (let colour = 0; colour < colours.length; colour++) {
      const total =
        set & (1 << colour) ? least[set ^ (1 << colour)] + costs[sizes[set] - 1][colour] : Infinity
      if (total < least[set]) [least[set], last[set]] = [total, colour]
    }
  }
  const order: number[] = []
  for (let set = least.length - 1; set; set ^= 1 << last[set]) order.unshift(colours[last[set]])
  return order
}

/** Art that has to be reduced anyway leaves room for a few of the game's `named` colours that it has nothing like. */
function coloursInPlay(own: Tally, named: number[]): number[] {
  const all = reduced(own, SLOTS.length)
  if (own.size <= SLOTS.length) return all
  const missed = named.filter((slot) => all.every((rgb) => difference(rgb, PALETTE_RGB[slot]) > ALIKE))
  const kept = missed.slice(0, KEPT_IN_REDUCING).map((slot) => PALETTE_RGB[slot])
  return kept.length ? [...reduced(own, SLOTS.length - kept.length), ...kept] : all
}

/** `named` are the console's colours that the game uses, those that it would miss most first. */
function playPalette(all: number[], named: number[]): number[] {
  const colours = all.filter((rgb) => !PALETTE_RGB.includes(rgb))
  const shared = SLOTS.filter((slot) => all.includes(PALETTE_RGB[slot]))
  const taken = [...new Set([...shared, ...named, ...ON_PAGES, ...SLOTS])].slice(
    SLOTS.length - colours.length,
  )
  const weightOf = (slot: number): number =>
    named.includes(slot) || NOTICE_PAIRS.flat().includes(slot) ? 16 : 1
  const order = assigned(colours, taken, (rgb, slot) => weightOf(slot) * difference(rgb, PALETTE_RGB[slot]))
  return SLOTS.map((slot) => order[taken.indexOf(slot)] ?? PALETTE_RGB[slot])
}

export function contrast(dark: number, light: number): number {
  const [low, high] = [dark, light]
    .map(linear)
    .map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)
  return high / low
}

/** Where a notice's two colours are too alike to read, they move towards black and white while it shows. */
function noticePalette(play: number[]): number[] {
  const palette = [...play]
  const towards = (rgb: number, end: number, share: number): number =>
    panelsNearest(joinChannels(channelsOf(rgb).map((value) => Math.round(value + (end - value) * share))))
  for (const [dark, light] of NOTICE_PAIRS) {
    if (contrast(play[dark], play[light]) >= LEAST_CONTRAST) continue
    for (let tenths = 1; contrast(palette[dark], palette[light]) < GOOD_CONTRAST; tenths++) {
      palette[dark] = towards(play[dark], 0, tenths / 10)
      palette[light] = towards(play[light], 255, tenths / 10)
    }
  }
  return palette
}

/** It stays as like that of play as it can, since sprites that are drawn on the page go by that. */
function pagePalette({ name, hasChoices, own, slots }: PageUse, play: number[], named: number[]): number[] {
  const isStill = STILL_PAGES.includes(name) || !(slots.size || hasChoices)
  // Pages with no art of the game's own can then share one palette.
  const added = own.size ? (isStill ? [] : [...ADDED_TO_PAGES, ...named]) : [...ON_PAGES, ...named]
  const ours = SLOTS.filter((slot) => slots.has(slot) || added.includes(slot) || own.has(PALETTE_RGB[slot]))
  const palette = play.map((rgb, slot) => (ours.includes(slot) ? PALETTE_RGB[slot] : rgb))
  const free = SLOTS.filter((slot) => !ours.includes(slot))
  const colours = reduced(new Map([...own].filter(([rgb]) => !PALETTE_RGB.includes(rgb))), free.length)
  const spare = free
    .filter((slot) => !colours.includes(palette[slot]))
    .sort((a, b) => +(play[a] !== PALETTE_RGB[a]) - +(play[b] !== PALETTE_RGB[b]))
  colours.filter((rgb) => !palette.includes(rgb)).forEach((rgb, at) => (palette[spare[at]] = rgb))
  return palette
}

export interface PlannedPalettes extends Pick<Plan, "palettes" | "pagePalettes"> {
  /** What the author should know, each to follow the game's name. */
  notes: string[]
}

/** `inCode` are the members of `Colour` that the game names. */
export function planPalettes({ play: { own, slots }, pages }: Survey, inCode: number[]): PlannedPalettes {
  if (!own.size && pages.every((page) => !page.own.size)) return { notes: [] }
  const inAssets = [...slots].sort((a, b) => b[1] - a[1]).map(([slot]) => slot)
  const inArt = inAssets.filter((slot) => slots.get(slot)! > STRAY_PIXELS)
  // Black is the background unless the game paints another.
  const named = [...new Set([...inArt, ...inCode, ...slotsOf("k"), ...inAssets])]
  const play = playPalette(coloursInPlay(own, [...new Set([...inArt, ...inCode])]), named)
  const palettes: number[][] = []
  palettes[PaletteAt.Console] = PALETTE_RGB
  palettes[PaletteAt.Play] = play
  palettes[PaletteAt.Notice] = noticePalette(play)
  const pagePalettes = pages.map((page) => {
    const palette = pagePalette(page, play, named)
    const known = palettes.findIndex((other) => other.join() === palette.join())
    return known < 0 ? palettes.push(palette) - 1 : known
  })

  const notes: string[] = []
  const tooMany = (count: number): string =>
    `${count} colours, and the panel shows 16 at a time, so the build reduced them`
  if (own.size > SLOTS.length) notes.push(`its art has ${tooMany(own.size)}`)
  const lost = inArt.filter((slot) => play[slot] !== PALETTE_RGB[slot])
  if (own.size <= SLOTS.length && lost.length) {
    const letters = lost.map((slot) => LETTERS[slot]).join(", ")
    notes.push(
      `its ${own.size} colours leave no room among the panel's 16 for the letters ${letters}, which show as the nearest`,
    )
  }
  for (const page of own.size > SLOTS.length ? [] : pages)
    if (page.own.size > SLOTS.length) notes.push(`its page "${page.name}" has ${tooMany(page.own.size)}`)
  return { palettes, pagePalettes, notes }
}
