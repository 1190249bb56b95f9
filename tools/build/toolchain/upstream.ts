// DeviceScript ships as one bundled command line that exports neither its compiler nor its VM. This file is
// the only one that reaches inside it, which is why the version is pinned exactly.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { dirname } from "node:path"
import type TypeScript from "typescript"

const require = createRequire(import.meta.url)
export const BUNDLE_FILE = require.resolve("@devicescript/cli/built/devicescript-cli.cjs")
export const TOOLCHAIN_VERSION: string = require("@devicescript/cli/package.json").version

export interface Diagnostic {
  category: TypeScript.DiagnosticCategory
  start: number
  messageText: string | TypeScript.DiagnosticMessageChain
}

export interface CompilerHost {
  read(file: string): string
  write(): void
  resolvePath(file: string): string
  relativePath(file: string): string
  log(): void
  error(diagnostic: Diagnostic): void
  isBasicOutput(): boolean
  getConfig(): BuildConfig
  verifyBytecode(): void
  /** Our addition: the compiler's own object, before it starts. */
  onCompiler(compiler: Compilation): void
}

export interface Compilation {
  numErrors: number
  bufferLiterals: Uint8Array[]
  addBuffer(bytes: Uint8Array): number
  decodeHexLiteral(literal: { template: { text: string } }): unknown
  isInLoop(node: unknown): boolean
  isRoleClass(symbol: unknown): boolean
  /** An error with no `sourceNode` is the compiler's own failure. */
  handleException(node: unknown, error: { sourceNode?: unknown }): void
}

export interface DebugInfo {
  globals: { name: string }[]
  functions: { name: string; startpc: number; size: number; location?: [position: number, length: number] }[]
  /** Triples of source position, length and address; the first and last are relative to the triple before. */
  srcmap: number[]
  sources: { path: string; length: number; text: string }[]
}

export interface StockBoard {
  id: string
  archId: string
  devName: string
  productId: string | number
  pins: Record<string, number | string>
  /** The latest release's image. We take only the file's name from it. */
  $fwUrl: string
  i2c?: { pinSDA: number | string; pinSCL: number | string }
  /** Pins that the firmware drives from start-up, by label. */
  sPin?: Record<string, unknown>
}

export interface StockChip {
  id: string
  name: string
  /** Lists such as `"0-10,bootUart"`, by what the pins can do. */
  pins: Record<string, string>
  binFlashOffset?: string | number
  binGenericFlashOffset?: string
  dcfgOffset: string
  fstorOffset: string
  fstorPages: number
  flashPageSize: number
}

export interface StockHardware {
  boards: Record<string, StockBoard>
  archs: Record<string, StockChip>
}

export interface BuildConfig {
  boards: Record<string, StockBoard>
}

export interface Compiler {
  /** For each opcode, one character that gives its operands. */
  OP_PROPS: string
  BUILTIN_STRING__VAL: string[]
  resolveBuildConfig(local: object): BuildConfig
  preludeFiles(config: BuildConfig): Record<string, string>
  compileWithHost(entry: string, host: CompilerHost): { success: boolean; binary: Uint8Array; dbg: DebugInfo }
  jsonToDcfg(json: object): object
  serializeDcfg(config: object): Uint8Array
  decodeDcfg(bytes: Uint8Array): { errors: string[]; settings: Record<string, unknown> }
}

function section(bundle: string, start: string, end: string): string {
  const from = bundle.indexOf(start)
  const to = bundle.indexOf(end, from)
  if (from < 0 || to < 0) throw new Error(`@devicescript/cli ${TOOLCHAIN_VERSION} has no "${start}"`)
  return bundle.slice(from, to)
}

let compiler: Compiler | undefined

export function loadCompiler(): Compiler {
  if (compiler) return compiler
  const bundle = readFileSync(BUNDLE_FILE, "utf8")
  const helpers = section(bundle, "var __create = ", "\n// ")
  const creation = "const p = new Program(mainFileName, host);"
  const body = section(bundle, "var require_devicescript_compiler_node = ", "\n});\n")
    .replaceAll(creation, `${creation} host.onCompiler(p);`)
    // Types are checked before they are erased, and working them out again takes seconds.
    .replaceAll("const tp = this.checker.getTypeAtLocation(expr);", "const tp = undefined;")
    .replaceAll("this.checker.getResolvedSignature(call.position)", "({ parameters: [] })")
    .replaceAll("noImplicitAny: true", "noImplicitAny: false")
    .replaceAll("getProgramDiagnostics(this.tree)", "this.tree.getSyntacticDiagnostics()")
    // A function's name in the image is the one that was written, without the linker's number.
    .replaceAll(String.raw`/_F\d+$/`, () => String.raw`/(\$\$\d+)?_F\d+$/`)
  const source = `${helpers}\n${body}\n});\nreturn require_devicescript_compiler_node()`
  const load = new Function("require", "__filename", "__dirname", source)
  compiler = load(createRequire(BUNDLE_FILE), BUNDLE_FILE, dirname(BUNDLE_FILE)) as Compiler
  return compiler
}

let packages: Record<string, string> | undefined

/** The source of `@devicescript/core`, `drivers` and the rest, by path from a project's root. */
export function devicePackages(): Record<string, string> {
  return (packages ??= loadCompiler().preludeFiles(loadCompiler().resolveBuildConfig({})))
}

let hardware: StockHardware | undefined

/** The compiler's table of stock boards and chips, without the second that loading the compiler takes. */
export function readStockHardware(): StockHardware {
  const prefix = "var boards_default = "
  hardware ??= new Function(
    `return ${section(readFileSync(BUNDLE_FILE, "utf8"), prefix, "\n    };").slice(prefix.length)}}`,
  )() as StockHardware
  return hardware
}

/** The firmware's VM, compiled to WebAssembly. */
export function readStockVm(): Uint8Array {
  const prefix = 'wasmBinaryFile = "data:application/octet-stream;base64,'
  return Buffer.from(section(readFileSync(BUNDLE_FILE, "utf8"), prefix, '";').slice(prefix.length), "base64")
}

/** A serial port, as the `serialport` package lists it. */
export interface SerialPortInfo {
  path: string
  vendorId?: string
  serialNumber?: string
}

export interface SerialPortClass {
  new (options: { path: string; baudRate: number }, onOpen: (error: Error | null) => void): object
  list(): Promise<SerialPortInfo[]>
}

/** An optional dependency of DeviceScript's, so this throws where it could not be installed. */
export function loadSerialPort(): SerialPortClass {
  return createRequire(BUNDLE_FILE)("serialport").SerialPort
}

export interface JacdacDevice {
  service(index: number): JacdacService
}

export interface JacdacService {
  device: JacdacDevice
  /** With `ack`, it is repeated until it is acknowledged, and rejects if it never is. */
  sendCmdAsync(command: number, data?: Uint8Array, ack?: boolean): Promise<void>
  /** Returns the function that ends the subscription. */
  subscribe(
    event: "reportReceive",
    listener: (packet: { serviceCommand: number; data: Uint8Array }) => void,
  ): () => void
}

export interface JacdacBus {
  start(): void
  connect(inBackground: boolean): Promise<void>
  dispose(): Promise<void>
  pushDeviceFrozen(): void
  services(filter: { serviceClass: number }): JacdacService[]
}

/** The parts of `devs devtools --serial` that talk to a board, without its compiler and its three servers. */
export interface Deployer {
  SRV_DEVICE_SCRIPT_MANAGER: number
  DeviceScriptManagerReg: Record<"Autostart" | "Running" | "ProgramSha256" | "RuntimeVersion", number>
  DeviceScriptManagerCmd: Record<"DeployBytecode", number>
  /**
   * A bus that connects to the first port that `SerialPort` lists. Unlike DeviceScript's, it does not open the port
   * again after 1.5 s of silence, which would lose the answer of a board that is erasing.
   */
  createBus(SerialPort: SerialPortClass): JacdacBus
  OutPipe: new (
    device: JacdacDevice,
    port: number,
  ) => { sendBytes(bytes: Uint8Array): Promise<void>; close(): Promise<void> }
}

export function loadDeployer(): Deployer {
  const bundle = readFileSync(BUNDLE_FILE, "utf8")
  const source = `
    ${section(bundle, "var __create = ", "\n// ")}
    ${section(bundle, "// jacdac-ts/dist/jacdac.mjs", "// cli/src/command.ts")}
    const createBus = (SerialPort) => new JDBus(
      [Object.assign(
        new WebSerialTransport({ mkTransport: (bus) => new NodeWebSerialIO(bus, SerialPort) }),
        { _checkPulse: false })],
      { client: false, disableRoleManager: true, proxy: true })
    return { SRV_DEVICE_SCRIPT_MANAGER, DeviceScriptManagerReg, DeviceScriptManagerCmd, createBus, OutPipe }`
  const silentConsole = new Proxy({}, { get: () => () => {} })
  return new Function("require", "console", source)(createRequire(BUNDLE_FILE), silentConsole) as Deployer
}
