import { type Browser, chromium } from "playwright-core"
import which from "which"
import { UserError } from "../../sim/errors/user-error"

const NAMES = ["chromium", "chromium-browser", "google-chrome"]

export const CHROMIUM = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean)
export const NO_CHROMIUM = `none of ${NAMES.join(", ")} is on PATH`

export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new UserError(NO_CHROMIUM)
  // Without a graphics card, an emulated one is far slower than plain drawing.
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] })
}
