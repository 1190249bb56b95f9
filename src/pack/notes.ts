// Notes as musicians type them, for tunes and sounds.

export interface Note {
  /** In µs, or 0 for a rest. */
  periodUs: number
  length: number
}

/** What the number after a note's colon counts. */
export interface Lengths {
  unit: string
  least: number
  most: number
  /** For a note that has no colon. Without this, each needs one. */
  usual?: number
}

const LETTER_SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 }
const ACCIDENTALS: [spellings: string[], semitones: number][] = [
  [["", "♮", "n"], 0],
  [["#", "♯"], 1],
  [["b", "♭"], -1],
  [["##", "♯♯", "x", "𝄪"], 2],
  [["bb", "♭♭", "𝄫"], -2],
]
const RESTS = ["-", "–", "—", "_", "r", "rest"]
const A4_HZ = 440
const A4_SEMITONES = 57
const C1_SEMITONES = 12
const B9_SEMITONES = 119

/** Notes stand apart by spaces, line breaks, commas or bar lines. Throws for one that is wrong, with the cause. */
export function parseNotes(notes: string, lengths: Lengths): Note[] {
  // A phone's keyboard may put a variation selector after ♭ or ♯.
  const plain = notes.replace(/[\ufe0e\ufe0f]/g, "").replace(/[ \t]*:[ \t]*(?=\d)/g, ":")
  if (/\|:|:\|/.test(plain)) throw new Error(`"${notes}" has a repeat sign; write the phrase again instead`)
  return (plain.match(/[^\s|,]+/g) ?? []).map((note) => {
    const [pitch, ...afterColon] = note.split(":")
    const refuse = (cause: string): never => {
      throw new Error(`"${note}" is not a note: ${cause}`)
    }
    return { periodUs: periodOf(pitch.toLowerCase(), refuse), length: lengthOf(afterColon, lengths, refuse) }
  })
}

function periodOf(pitch: string, refuse: (cause: string) => never): number {
  if (RESTS.includes(pitch)) return 0
  if (RESTS.includes(pitch.replace(/\d+$/, ""))) refuse("a rest's length follows a colon, as in -:2")
  const [, letter, before, octave, after] = /^(.?)(\D*)(\d*)(.*)$/u.exec(pitch)
  if (!(letter in LETTER_SEMITONES)) refuse("a pitch starts with a letter from A to G, and a rest is -")
  // An accidental may follow the octave.
  const accidental = ACCIDENTALS.find(([spellings]) => spellings.includes(before + after))
  if (!accidental)
    refuse(
      "write a letter, any of # b ## bb, the octave and any length, as in C#5 or Bb4:2, one note at a time",
    )
  if (!octave) refuse("it needs an octave, as in C4, which is middle C")
  const semitones = 12 * +octave + LETTER_SEMITONES[letter] + accidental[1]
  if (semitones < C1_SEMITONES || semitones > B9_SEMITONES) refuse("pitches go from C1 to B9")
  return Math.round(1e6 / (A4_HZ * 2 ** ((semitones - A4_SEMITONES) / 12)))
}

function lengthOf(afterColon: string[], lengths: Lengths, refuse: (cause: string) => never): number {
  const { unit, least, most, usual } = lengths
  const length = afterColon.length ? Number(afterColon.join(":")) : usual
  if (!Number.isInteger(length) || length < least || length > most)
    refuse(`its length is a whole number of ${least} to ${most} ${unit}, after a colon, as in C5:4`)
  return length
}
