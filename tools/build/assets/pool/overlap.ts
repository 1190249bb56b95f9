// Lays byte strings out so that they share what they can: the greedy shortest common superstring.

/** Longer overlaps are rare, and looking for them takes the square of their length. */
const MAX_OVERLAP = 512
/** No byte has this code. */
const SEPARATOR = "\u0100"

/** Bytes are handled as text, a character each, so that they can be searched and used as keys. */
export const asText = (bytes: Iterable<number>): string => Buffer.from([...bytes]).toString("latin1")
export const asBytes = (text: string): Buffer => Buffer.from(text, "latin1")

/** A short text that holds each of `pieces` somewhere. Find them with `indexOf`. */
export function overlap(pieces: Iterable<string>): string {
  const kept: string[] = []
  let seen = ""
  for (const piece of [...new Set(pieces)].sort((a, b) => b.length - a.length)) {
    if (seen.includes(piece)) continue
    kept.push(piece)
    seen += piece + SEPARATOR
  }

  // Joins the ends of chains of pieces, longest overlaps first.
  const links = new Map<string, { next: string; shared: number }>()
  const heads = new Set(kept)
  const tailOf = (piece: string): string => (links.has(piece) ? tailOf(links.get(piece)!.next) : piece)
  for (let shared = Math.min((kept[0]?.length ?? 0) - 1, MAX_OVERLAP); shared > 0; shared--) {
    const long = kept.filter((piece) => piece.length > shared)
    const byStart = new Map<string, string[]>()
    for (const piece of long.filter((piece) => heads.has(piece))) {
      const start = piece.slice(0, shared)
      byStart.set(start, [...(byStart.get(start) ?? []), piece])
    }
    for (const piece of long.filter((piece) => !links.has(piece))) {
      const next = byStart
        .get(piece.slice(-shared))
        ?.find((head) => heads.has(head) && tailOf(head) !== piece)
      if (next === undefined) continue
      links.set(piece, { next, shared })
      heads.delete(next)
    }
  }

  let text = ""
  for (const head of heads) {
    text += head
    for (let link = links.get(head); link; link = links.get(link.next)) text += link.next.slice(link.shared)
  }
  return text
}
