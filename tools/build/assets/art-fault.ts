// A picture's fault shows when it is packed, often far from where it is drawn, and after it has been mirrored or
// recoloured. This finds the row that the author typed.
import ts from "typescript"
import type { Fault } from "../build-error"
import { isData, isGameCode } from "../read/resolve"
import type { Sources } from "../read/sources"
import { nodesIn } from "../syntax/nodes"

/** What src/pack/art.ts throws: the picture's rows, the one at fault, and the letter if a letter is. */
interface ArtError extends Error {
  rows?: string[]
  row: string
  letter?: string
}

type TypedRow = Required<Omit<Fault, "message">> & { text: string }

/** Every string in the games' files, as its rows. */
function typedPictures(sources: Sources): TypedRow[][] {
  const files = [...sources].filter(
    ([file]) => file.endsWith(".ts") && (isData(file) || isGameCode(sources, file)),
  )
  return files.flatMap(([file, source]) => {
    const tree = ts.createSourceFile(source.origin ?? file, source.text, ts.ScriptTarget.Latest, true)
    return nodesIn(tree)
      .filter(ts.isStringLiteralLike)
      .map((literal) =>
        [...literal.getText().matchAll(/(?<=^.|\s|\\n)[^\s\\`"']+/g)].map(({ 0: text, index }) => {
          const { line, character } = tree.getLineAndCharacterOfPosition(literal.getStart() + index)
          return { text, file: tree.fileName, line: line + 1, column: character + 1 }
        }),
      )
  })
}

const reversed = (row: string): string => [...row].reverse().join("")

/** `packing` is the call that failed. Returns nothing for another kind of error, or a picture that code drew. */
export function locateInArt(error: Error, sources: Sources, packing: Fault): Fault | undefined {
  const { rows, row, letter } = error as ArtError
  if (!rows) return undefined
  const shape = (text: string): string => text.replace(/[^.]/g, (found) => (found === letter ? "!" : "#"))
  const outline = (text: string): string => shape(text).replace(/(.)\1+/g, "$1")
  const isAtFault = ({ text }: TypedRow): boolean =>
    letter ? text.includes(letter) : shape(text) === shape(row)
  /** Rows that are the same count for most, and those with the same outline at any scale for a little. */
  const likeness = (picture: TypedRow[]): number =>
    picture.reduce((sum, { text }) => {
      const ways = [text, reversed(text)]
      if (rows.some((other) => ways.includes(other))) return sum + rows.length
      return sum + +rows.some((other) => ways.map(outline).includes(outline(other)))
    }, 0) / Math.max(picture.length, rows.length)
  const looksDrawn = (picture: TypedRow[]): boolean =>
    picture.length > 1 && picture.every(({ text }) => text.length === picture[0].text.length)

  const [best] = typedPictures(sources)
    .filter(
      (picture) => picture.some(isAtFault) && (likeness(picture) > 0 || (letter && looksDrawn(picture))),
    )
    .sort((a, b) => likeness(b) - likeness(a))
  const typed = best?.find(({ text }) => text === row) ?? best?.find(isAtFault)
  if (!typed) return undefined
  const isElsewhere = typed.file !== packing.file || typed.line !== packing.line
  return {
    ...typed,
    column: typed.column + (letter ? typed.text.indexOf(letter) : 0),
    message: error.message + (isElsewhere ? ` (packed at ${packing.file}:${packing.line})` : ""),
  }
}
