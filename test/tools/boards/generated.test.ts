import { readFileSync, readdirSync } from "node:fs"
import { expect, test } from "vitest"
import { connectionsOf } from "../../../tools/boards/connections"
import { listBoards } from "../../../tools/boards/describe"
import { headerOf } from "../../../tools/boards/headers"
import { loadBoard } from "../../../tools/boards/load"
import { exposedPins, findModule, moduleNames, stockI2cPins } from "../../../tools/build/board/stock-boards"
import { boardJsonSchema } from "../../../tools/boards/schema"
import { wiringFiles } from "../../../tools/boards/wiring-page"
import { loadCompiler, readStockHardware } from "../../../tools/build/toolchain/upstream"
import { readManifest } from "../../../tools/manifest"

const REGENERATE = "run `npm run generate:boards`"
const boards = readManifest().boards.map(loadBoard)
const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n")

test("the committed JSON Schema is current", () => {
  expect(JSON.parse(read("boards/board.schema.json")), REGENERATE).toEqual(boardJsonSchema())
})

test.each([
  ["docs/boards", boards],
  [
    "docs/boards/examples",
    readdirSync("boards/examples").map((file) => loadBoard(`boards/examples/${file}`)),
  ],
])("the wiring pages in %s are current", (folder, boards) => {
  const files = readdirSync(folder).filter((name) => name.includes("."))
  const committed = files.map((name) => [name, read(`${folder}/${name}`)])
  expect(Object.fromEntries(committed), REGENERATE).toEqual(Object.assign({}, ...boards.map(wiringFiles)))
})

test("the table of stock boards is the one that the compiler uses", () => {
  expect(readStockHardware().boards).toEqual(loadCompiler().resolveBuildConfig({}).boards)
})

test.each(moduleNames())("every usable pin of %s is on its drawn header, once", (name) => {
  const module = findModule(name)
  const { left, right } = headerOf(name)
  for (const pin of [...exposedPins(module).keys(), ...stockI2cPins(module)]) {
    expect(
      [...left, ...right].filter(({ gpio }) => gpio === pin),
      `GPIO ${pin}`,
    ).toHaveLength(1)
  }
})

test("a page gives each pin's place on a Pico's header", () => {
  const page = wiringFiles(loadBoard("pico-oled"))["pico-oled.md"]
  expect(page).toContain("| Panel | SDA | GP14 (pin 19) |")
  expect(page).toContain("| Buzzer | + | GP18 (pin 24) |")
})

test("a panel's reset and backlight are wired even when the file leaves them out", () => {
  const pins = Object.fromEntries(
    connectionsOf(loadBoard("esp32-tft")).map(({ signal, pin }) => [signal, pin]),
  )
  expect(pins).toMatchObject({ RST: "EN", LED: "3V3" })
})

test("a page says where a missing chip select and buttons to 3V3 go", () => {
  const page = wiringFiles(loadBoard("boards/examples/square-tft.json"))["square-tft.md"]
  expect(page).toContain("| Panel | CS (or none) | GND (pin 38) |")
  expect(page).toContain("each button goes to 3V3")
})

test("a page asks for a buzzer that a pin can drive", () => {
  expect(wiringFiles(loadBoard("pico-oled"))["pico-oled.md"]).toMatch(/passive piezo, or put 220 Ω in series/)
})

test("a bare RP2040's page has no places on a Pico's header", () => {
  expect(wiringFiles(loadBoard("picosystem"))["picosystem.md"]).toContain("| Button | Up | GP23 |")
})

test("a maker's title stays text", () => {
  const files = wiringFiles({ ...loadBoard("sprig"), name: "a (b)", title: "<script>x</script> & [y](z)" })
  expect(files["a (b).svg"]).toContain("&lt;script&gt;x&lt;/script&gt; &amp; [y](z)")
  expect(files["a (b).svg"]).not.toContain("<script")
  expect(files["a (b).md"]).toContain(String.raw`# \<script\>x\</script\> \& \[y\](z)`)
})

test("the list names every board and says that a Sprig is silent", () => {
  const list = listBoards(boards)
  for (const { name } of boards) expect(list).toMatch(new RegExp(`^${name} `, "m"))
  expect(list).toMatch(/^pico-oled fits .*RetroGaming System/m)
  expect(list).toContain("A Sprig is silent without an added buzzer")
})
