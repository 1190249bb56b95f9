// The board around the chip: the VM's pin, bus and buzzer functions, wired as the board's file says.
import { type Board, BUTTON_BITS, buttonNames, isSpi } from "./board"
import type { Firmware } from "../firmware/firmware"
import { Connector } from "../panels/connector"
import type { I2cPanel, Panel, SpiPanel } from "../panels/panel"
import { UserError } from "../errors/user-error"
import {
  Ctx,
  Fiber,
  ImageField,
  PIN_BYTES,
  PIN_GPIO_AT,
  SCRATCH_AT,
  SERVICE_CLASS_AT,
  TRUE_HANDLE,
} from "../vm/layout"
import { writeScalar } from "../vm/values"
import type { HostFunctions, Vm } from "../vm/vm"

export interface Tone {
  hz: number
  /** The share of each cycle that the pin is high. A half is loudest. */
  duty: number
  ms: number
}

export interface Surroundings {
  vm(): Vm
  firmware(): Firmware
  /** See `Stepper`. */
  awaitTurn(ctx: number): void
  /** The `BUTTON_BITS` that are down. */
  buttons(): number
  tone(tone: Tone): void
  statusLight(on: boolean): void
  record(key: string, value: Uint8Array): void
  /** Asked before each transfer. True makes it fail, as a loose wire would. */
  busFault(): boolean
}

const OUTPUT_HIGH = 0x12
const INPUT_PULL_UP = 0x11
const BUZZER_CLASS = 0x1b57b1d7
const LIGHT_BULB_CLASS = 0x1cab054c
/** The services that the desktop's VM has no servers for, so `takeCommand` stands in for them. */
const SIMULATED_SERVICES = [BUZZER_CLASS, LIGHT_BULB_CLASS]
const CONTROL_CLASS = 0
const PLAY_TONE = 0x80
const SET_BRIGHTNESS = 0x2001
const SET_STATUS_LIGHT = 0x84
/** Out of 256. */
const BUZZER_VOLUME = 255
const FULL_DUTY = 0xffff
const SEND_PACKET = 2
/** The firmware converts an image in blocks of this size, held on the heap with this much besides. */
const IMAGE_BLOCK_BYTES = 1024
const IMAGE_STATE_BYTES = 48
const I2C_BITS_PER_BYTE = 9
/** The settings service keeps a program's keys apart from the firmware's own with this. */
const RECORD_PREFIX = ":"
const RECORD_AT = SCRATCH_AT + 32

export class Wiring {
  /** Each output pin's level. */
  levels: Record<number, boolean> = {}
  spiByteMicros = 0
  private buttonAt: Record<number, number> = {}
  private connector: Connector
  private block = new Uint8Array(0)

  constructor(
    private board: Board,
    private panel: Panel,
    private outside: Surroundings,
  ) {
    for (const name of buttonNames(board)) this.buttonAt[board.buttons[name]!] = BUTTON_BITS[name]
    this.connector = new Connector(
      board.display,
      panel,
      (gpio) => this.levels[gpio],
      () => this.vm.meter.micros / 1000,
    )
  }

  readonly functions = {
    fun5_DeviceScript_spiConfigure: (ctx) => {
      const [mode, hz] = [3, 4].map((index) => this.vm.u32(this.vm.argument(ctx, index)))
      const byteMicros = this.outside.firmware().configureSpi(hz, mode)
      if (byteMicros) this.spiByteMicros = byteMicros
      else this.throwError(ctx, "SPI init failed")
    },
    fun2_DeviceScript_spiXfer: (ctx) => {
      if (!this.spiFails(ctx)) this.spiWrite(this.vm.bytesOf(ctx, this.vm.argument(ctx, 0)))
      // With no panel on the bus, the program sends only to let the services run.
      if (!isSpi(this.board.display)) this.outside.awaitTurn(ctx)
    },
    fun3_DeviceScript_spiSendImage: (ctx) => {
      if (!this.spiFails(ctx)) this.sendImage(ctx)
    },
    fun3_DeviceScript__i2cTransaction: (ctx) => {
      this.vm.call.devs_ret_int(ctx, this.i2cWrite(ctx) ? 0 : -1)
    },
    prop_GPIO_value: (result, ctx, pin) => {
      this.vm.meter.add("pinReads", 1)
      writeScalar(this.vm.view, result, this.readsHigh(this.pinState(ctx, pin)) ? 1 : 0)
    },
    meth1_GPIO_setMode: (ctx) => this.setMode(ctx),
    prop_DsRole_isBound: (result, ctx, role) => {
      this.vm.call.prop_DsRole_isBound(result, ctx, role)
      if (SIMULATED_SERVICES.includes(this.classOf(ctx, this.vm.u32(role))))
        this.vm.view.setBigUint64(result, BigInt(TRUE_HANDLE), true)
    },
    devs_jd_should_run: (fiber) => (this.takeCommand(fiber) ? 1 : this.vm.call.devs_jd_should_run(fiber)),
    jd_settings_set_bin: (keyAt, valueAt, size) => {
      const key = this.vm.text(keyAt)
      const error = this.vm.call.jd_settings_set_bin(keyAt, valueAt, size)
      if (error || !key.startsWith(RECORD_PREFIX)) return error
      this.outside.record(key.slice(RECORD_PREFIX.length), this.vm.bytes.slice(valueAt, valueAt + size))
      return 0
    },
  } satisfies Partial<HostFunctions>

  putRecord(key: string, value: Uint8Array): void {
    const { vm } = this
    vm.bytes.set(value, RECORD_AT)
    const keyAt = vm.scratchText(RECORD_PREFIX + key)
    if (vm.meter.unmetered(() => vm.call.jd_settings_set_bin(keyAt, RECORD_AT, value.length))) {
      throw new UserError(`the saved records do not fit in a board's flash, which is full at "${key}"`)
    }
  }

  private get vm(): Vm {
    return this.outside.vm()
  }

  private pinState(ctx: number, pinValue: number): number {
    const { vm } = this
    const pins = vm.u32(ctx + Ctx.Pins)
    for (let index = 0; index < vm.bytes[ctx + Ctx.PinCount]; index++) {
      if (vm.u32(pins + index * PIN_BYTES) === vm.u32(pinValue)) return pins + index * PIN_BYTES
    }
    throw new Error("the program used a pin that the board does not have")
  }

  /** A pressed button sets its pin's level. An open one leaves it to the pull that the program chose. */
  private readsHigh(pinState: number): boolean {
    const { bytes } = this.vm
    const isPressed = this.outside.buttons() & this.buttonAt[bytes[pinState + PIN_GPIO_AT]]
    return isPressed ? this.board.buttonsActiveHigh : bytes[pinState + PIN_GPIO_AT + 1] === INPUT_PULL_UP
  }

  private setMode(ctx: number): void {
    const { vm } = this
    const state = this.pinState(ctx, ctx + Ctx.Stack)
    const gpio = vm.bytes[state + PIN_GPIO_AT]
    const mode = vm.u32(vm.argument(ctx, 0))
    vm.bytes[state + PIN_GPIO_AT + 1] = mode
    vm.meter.add("pinWrites", 1)
    this.levels[gpio] = mode === OUTPUT_HIGH
    this.connector.pinChanged(gpio)
  }

  private spiFails(ctx: number): boolean {
    if (!isSpi(this.board.display) || !this.outside.busFault()) return false
    this.throwError(ctx, "SPI error")
    return true
  }

  private throwError(ctx: number, message: string): void {
    this.vm.call.devs_throw_range_error(SCRATCH_AT + 64, ctx, this.vm.scratchText(message), 0)
  }

  private spiWrite(bytes: Uint8Array, transfers = 1): void {
    this.vm.meter.add("spiTransfers", transfers)
    const micros = bytes.length * this.spiByteMicros
    this.vm.meter.add("busMicros", micros)
    this.outside.firmware().spiSent(bytes.length, micros)
    this.connector.writeSpi(bytes)
  }

  /** Sends a 4-bit image by columns as RGB565, which is the one mode that the drivers use in landscape. */
  private sendImage(ctx: number): void {
    const { vm } = this
    vm.call.devs_free(ctx, vm.call.devs_try_alloc(ctx, IMAGE_BLOCK_BYTES + IMAGE_STATE_BYTES))
    const image = vm.u32(vm.argument(ctx, 0))
    const [width, height, stride, pixels] = [
      vm.u16(image + ImageField.Width),
      vm.u16(image + ImageField.Height),
      vm.u16(image + ImageField.Stride),
      vm.u32(image + ImageField.Pixels),
    ]
    const palette = vm.bytesOf(ctx, vm.argument(ctx, 1))
    if (this.block.length < 2 * width * height) this.block = new Uint8Array(2 * width * height)
    const { block } = this
    let length = 0
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const rgb = 3 * ((vm.bytes[pixels + x * stride + (y >> 1)] >> (4 * (y & 1))) & 15)
        block[length++] = (palette[rgb] & 0xf8) | (palette[rgb + 1] >> 5)
        block[length++] = ((palette[rgb + 1] << 3) & 0xe0) | (palette[rgb + 2] >> 3)
      }
    }
    vm.meter.add("imagePixels", width * height)
    this.spiWrite(block.subarray(0, length), Math.ceil(width / Math.floor(IMAGE_BLOCK_BYTES / 2 / height)))
  }

  private i2cWrite(ctx: number): boolean {
    const { vm } = this
    const { display } = this.board
    if (isSpi(display)) return false
    const panel = this.panel as I2cPanel
    const answers = this.connector.answersAt(vm.u32(vm.argument(ctx, 0))) && !this.outside.busFault()
    const bytes = vm.bytesOf(ctx, vm.argument(ctx, 1))
    vm.meter.add("i2cTransfers", 1)
    vm.meter.add("busMicros", (1000 * I2C_BITS_PER_BYTE * (1 + (answers ? bytes.length : 0))) / display.khz)
    if (answers) panel.write(bytes)
    return answers
  }

  private classOf(ctx: number, role: number): number {
    const { vm } = this
    return vm.u32(vm.meter.unmetered(() => vm.call.devs_role_spec(ctx, role)) + SERVICE_CLASS_AT)
  }

  /** Stands in for the buzzer, the backlight and the LED, after the VM has throttled the packet as on a board. */
  private takeCommand(fiber: number): boolean {
    const { vm, outside } = this
    if ((vm.bytes[fiber + Fiber.PacketKind] & 15) !== SEND_PACKET) return false
    const service = this.classOf(vm.ctx, vm.u16(fiber + Fiber.Role))
    const is = (wanted: number, command: number): boolean =>
      service === wanted && vm.u16(fiber + Fiber.Command) === command
    const data = vm.u32(fiber + Fiber.PacketData)
    if (is(BUZZER_CLASS, PLAY_TONE)) {
      // As services/buzzer.c: the command's duty, scaled by the service's volume, is the time that the pin is low.
      const [periodUs, lowUs] = [vm.u16(data), (vm.u16(data + 2) * BUZZER_VOLUME) >> 8]
      outside.tone({ hz: 1e6 / periodUs, duty: 1 - lowUs / periodUs, ms: vm.u16(data + 4) })
    } else if (is(LIGHT_BULB_CLASS, SET_BRIGHTNESS))
      (this.panel as SpiPanel).setBacklight?.(vm.u16(data) / FULL_DUTY)
    else if (is(CONTROL_CLASS, SET_STATUS_LIGHT)) outside.statusLight(vm.u32(data) !== 0)
    else return false
    vm.meter.add("packets", 1)
    return true
  }
}
