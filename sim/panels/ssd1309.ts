import { Ssd1306 } from "./ssd1306"

const SET_COMMAND_LOCK = 0xfd
/** The SSD1306's charge pump and current reference. Their parameters are taken for commands. */
const UNKNOWN_COMMANDS = [0x8d, 0xad]

/** The SSD1306's larger relative. The module makes the panel's voltage, so there is no charge pump to start. */
export class Ssd1309 extends Ssd1306 {
  protected override isPoweredAtReset(): boolean {
    return true
  }

  protected override parameterCount(command: number): number {
    if (UNKNOWN_COMMANDS.includes(command)) return 0
    return command === SET_COMMAND_LOCK ? 1 : super.parameterCount(command)
  }

  protected override execute(bytes: number[]): void {
    if (!UNKNOWN_COMMANDS.includes(bytes[0])) super.execute(bytes)
  }
}
