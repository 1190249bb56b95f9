import { servePage } from "../page/server"
import { launchChromium } from "./chromium"

const VIEWPORT = { width: 1100, height: 720 }
/** The page may have to compile the console first. */
const TIMEOUT_MS = 300_000

/** The simulator's page in Chromium, playing on from the end of a replay. */
export async function screenshot(replay: string): Promise<Uint8Array> {
  const browser = await launchChromium()
  const server = await servePage(0)
  try {
    const page = await browser.newPage({ viewport: VIEWPORT })
    page.setDefaultTimeout(TIMEOUT_MS)
    await page.goto(server.url)
    await page.locator("#work").waitFor({ state: "hidden" })
    await page.setInputFiles("#replay-file", {
      name: "bot.replay",
      mimeType: "text/plain",
      buffer: Buffer.from(replay),
    })
    await page.getByRole("button", { name: "Play on" }).waitFor()
    // The page draws itself once more, without the notice, and then gets no more frames.
    await page.evaluate(`document.getElementById("play-on").click(); requestAnimationFrame = () => 0`)
    await page.locator("#notice").waitFor({ state: "hidden" })
    return await page.screenshot()
  } finally {
    await browser.close()
    await server.close()
  }
}
