import { GamepadReader } from "./gamepad-reader"
import type { Presses } from "./presses"

function listGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad && pad.connected !== false)
  } catch {
    // A permissions policy can forbid the call, and a page that is not served securely may not have it.
    return []
  }
}

const nameOf = ({ index, id }: Gamepad): string => `gamepad ${index} ${id}`

/** Gamepads take the left and the right player by turns. Alone, one's right stick is the right player. */
export class Gamepads {
  onPress?: () => void
  /** In the order that they joined. A device with no known layout joins when it is first used. */
  private players: string[] = []
  private readers = new Map<string, GamepadReader>()
  private down = new Set<string>()

  constructor(private presses: Presses) {}

  get count(): number {
    return this.players.length
  }

  /** The API has no events for buttons, so call this every frame. */
  poll(): void {
    const pads = new Map(listGamepads().map((pad) => [nameOf(pad), pad]))
    this.readers = new Map(
      [...pads].map(([name, pad]) => [name, this.readers.get(name) ?? new GamepadReader(pad)]),
    )
    const players = (this.players = this.players.filter((name) => pads.has(name)))
    const down = new Set<string>()
    for (const [name, pad] of pads) {
      const player = players.includes(name) ? players.indexOf(name) : players.length
      const held = this.readers.get(name)!.read(pad, player % 2 ? "right" : "left", players.length === 1)
      if (held.length || pad.mapping === "standard") players[player] = name
      for (const control of held) {
        const source = `${name} ${Object.values(control)}`
        if (!this.down.has(source) && !down.has(source)) {
          this.presses.press(source, control)
          this.onPress?.()
        }
        down.add(source)
      }
    }
    for (const source of this.down) if (!down.has(source)) this.presses.release(source)
    this.down = down
  }
}
