import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { type Browser, chromium } from "playwright-core"
import { UserError } from "../../sim/errors/user-error"

const NAMES = ["chromium", "chromium-browser", "google-chrome"]
const FOLDERS = (process.env.PATH ?? "").split(delimiter)

export const CHROMIUM = NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync)
export const NO_CHROMIUM = `none of ${NAMES.join(", ")} is on PATH`

export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new UserError(NO_CHROMIUM)
  // Without a graphics card, an emulated one is far slower than plain drawing.
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] })
}
