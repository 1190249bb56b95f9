// Records are keyed by the names of a game and its modes, so that they outlast a change to the games in an image.
import { RECORD_KINDS, type RecordKind } from "./record-kinds"

const KEY_CHARACTERS = 13
const HASH_DIGITS = 4

export interface NamedGame {
  name: string
  modes: string[]
}

export interface ListedRecord {
  kind: RecordKind
  /** Its key, before that is shortened. */
  name: string
  key: string
  game?: string
  mode?: string
}

/** A name that cannot be a key as it is ends in a hash of all of it. */
export function recordKey(name: string): string {
  const letters = name.split("")
  const plain = letters.filter((letter) => letter >= " " && letter <= "~").join("")
  if (plain === name && name.length <= KEY_CHARACTERS) return name
  const hash = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) & 0xffff, 0)
  return plain.slice(0, KEY_CHARACTERS - HASH_DIGITS) + hash.toString(16).padStart(HASH_DIGITS, "0")
}

function listed(kind: RecordKind, game?: string, mode?: string): ListedRecord {
  const name = kind.key.replace(/game|mode/gi, (word) => (word === "mode" ? mode! : game!))
  const key = recordKey(name)
  // The hash is of the name in small letters.
  return {
    kind,
    name,
    game,
    mode,
    key: kind.key.startsWith("Game") ? key[0].toUpperCase() + key.slice(1) : key,
  }
}

/** Every record of an image with these games, by kind, then game, then mode. The console numbers them so. */
export function listRecords(games: NamedGame[]): ListedRecord[] {
  return RECORD_KINDS.flatMap((kind) => {
    if (!/game/i.test(kind.key)) return [listed(kind)]
    if (!/mode/.test(kind.key)) return games.map(({ name }) => listed(kind, name))
    return games.flatMap(({ name, modes }) => modes.map((mode) => listed(kind, name, mode)))
  })
}

/** Whether a record of this kind could have this key. Only its start tells, since the rest may be a hash. */
export function fitsKey(kind: RecordKind, key: string): boolean {
  const [prefix, game] = kind.key.split(/(game)/i)
  if (!game) return key === prefix
  return key.startsWith(prefix) && (game === "Game" ? /^[A-Z]/ : /^[a-z]/).test(key.slice(prefix.length))
}
