import { readdirSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, onTestFinished, test, vi } from "vitest"
import { FIRMWARE_RELEASE, firmwareUrl, getFirmware } from "../../../tools/flash/firmware"
import { cacheFolder } from "../../../tools/paths"
import { firmwareFor, scratchFolder, serveFirmware, targetFor, terminalAnswering } from "./support"

const file = firmwareFor("pico")
const get = (own?) => getFirmware(targetFor("pico"), own, terminalAnswering())

test("the address names one release, not the latest", () => {
  vi.stubEnv("POCKET_ARCADE_FIRMWARE_URL", "")
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(firmwareUrl(targetFor("esp32_devkit_c"))).toBe(
    "https://github.com/microsoft/devicescript-esp32/releases/download/v2.16.1/devicescript-esp32-esp32_devkit_c-0x1000.bin",
  )
})

test("it is downloaded once, through a redirect, and again only if the cached copy is damaged", async () => {
  const { requests } = await serveFirmware((response, { url }) =>
    url === "/asset" ? response.end(file) : response.writeHead(302, { location: "/asset" }).end(),
  )
  const firmware = await get()
  expect((await get()).equals(firmware)).toBe(true)
  expect(requests).toEqual(["/devicescript-rp2040-pico.uf2", "/asset"])

  truncateSync(join(cacheFolder(), "firmware", FIRMWARE_RELEASE, "devicescript-rp2040-pico.uf2"), 1024)
  expect((await get()).equals(firmware)).toBe(true)
  expect(requests).toHaveLength(4)
})

test.each([
  ["answered 404", (response) => response.writeHead(404).end()],
  [
    "the download was cut off after",
    (response) =>
      response
        .writeHead(200, { "content-length": file.length })
        .write(file.subarray(0, 2048), () => response.destroy()),
  ],
  ["the download is cut off: it has 2048", (response) => response.end(file.subarray(0, 2048))],
  ["the download is not a UF2 file", (response) => response.end("<html>Sign in</html>")],
])("%s: it gives a remedy and caches nothing", async (cause, respond) => {
  await serveFirmware(respond)
  await expect(get()).rejects.toThrow(new RegExp(`${cause}.*Try again.*--firmware FILE`))
  expect(readdirSync(cacheFolder())).toEqual([])
})

test("with no network it says so, and the user's own file still works", async () => {
  await (await serveFirmware(() => {})).stop()
  await expect(get()).rejects.toThrow(/cannot reach .*ECONNREFUSED.*Check the network.*--firmware FILE/)

  const own = join(scratchFolder(), "own.uf2")
  await expect(get(own)).rejects.toThrow("no such file")
  writeFileSync(own, file.subarray(0, 600))
  await expect(get(own)).rejects.toThrow(`${own} is cut off`)
  writeFileSync(own, file)
  expect([...(await get(own)).subarray(0, 3)]).toEqual([0, 7, 14])
})
