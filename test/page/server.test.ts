import { once } from "node:events"
import { createServer, get } from "node:http"
import { expect, it, onTestFinished } from "vitest"
import { play, pocketArcade } from "./support/command"

it("moves on from a port in use, and answers only as the loopback address", async () => {
  const other = createServer().listen(0, "127.0.0.1")
  await once(other, "listening")
  onTestFinished(() => void other.close())
  const { port } = other.address()

  const { url, output, stop } = await play(["--port", String(port), "--board", "sprig"])
  onTestFinished(stop)
  expect(output).toContain(`Port ${port} is in use`)
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  expect(await (await fetch(`${url}console/boards.json`)).json()).toMatchObject({ defaultBoard: "sprig" })
  expect((await fetch(`${url}console/builds/nothing.json`)).status).toBe(404)

  const [response] = await once(
    get(`${url}console/boards.json`, { headers: { host: "elsewhere.test" } }),
    "response",
  )
  expect(response.resume().statusCode).toBe(403)
})

it.each([
  [["play", "--board", "sprog"], /unknown board "sprog".*sprig/],
  [["play", "--port", "70000"], /0 to 65535/],
  [["flsah"], /unknown command "flsah".*flash/],
])("refuses %j", async (args, message) => {
  expect(await pocketArcade([...args, "--no-open"])).toEqual({
    status: 1,
    output: expect.stringMatching(message),
  })
})
