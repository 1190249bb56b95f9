import { readdirSync, truncateSync, writeFileSync } from "node:fs"
import { once } from "node:events"
import { createServer } from "node:http"
import { connect } from "node:net"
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

test("it is downloaded through the proxy that the environment names, whose faults are told apart", async () => {
  await serveFirmware((response) => response.end(file))
  let refusal = "407 Proxy Authentication Required"
  const tunnels = []
  const proxy = createServer().on("connect", ({ url }, client) => {
    if (refusal) return client.end(`HTTP/1.1 ${refusal}\r\n\r\n`)
    tunnels.push(url)
    const server = connect(Number(url.split(":")[1]), "127.0.0.1", () =>
      client.write("HTTP/1.1 200 OK\r\n\r\n"),
    )
    for (const end of [client, server]) end.on("error", () => {})
    client.pipe(server).pipe(client)
  })
  await once(proxy.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => void proxy.close())

  vi.stubEnv("HTTP_PROXY", "not an address")
  await expect(get()).rejects.toThrow(/HTTP_PROXY is not a proxy's address/)
  vi.stubEnv("HTTP_PROXY", `http://me:secret@127.0.0.1:${proxy.address().port}`)
  const { message } = await get().catch((error) => error)
  expect(message).toMatch(/407.*the proxy in HTTP_PROXY.*--firmware FILE/)
  expect(message).not.toContain("secret")
  refusal = ""
  await get()
  expect(tunnels).toEqual([new URL(process.env.POCKET_ARCADE_FIRMWARE_URL).host])
})

test("with no network it says so, and the user's own file still works", async () => {
  await (await serveFirmware(() => {})).stop()
  await expect(get()).rejects.toThrow(
    /cannot reach .*ECONNREFUSED.*Check the network.*HTTPS_PROXY.*--firmware FILE/,
  )

  const own = join(scratchFolder(), "own.uf2")
  await expect(get(own)).rejects.toThrow("no such file")
  writeFileSync(own, file.subarray(0, 600))
  await expect(get(own)).rejects.toThrow(`${own} is cut off`)
  writeFileSync(own, file)
  expect([...(await get(own)).subarray(0, 3)]).toEqual([0, 7, 14])
})
