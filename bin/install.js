// Installs a checkout's dependencies when they are missing or older than the lock file.
import { spawnSync } from "node:child_process"
import { existsSync, statSync } from "node:fs"
import { fileURLToPath } from "node:url"

const root = new URL("..", import.meta.url)
const lock = new URL("package-lock.json", root)
const installed = new URL("node_modules/.package-lock.json", root)

// An installed package has no lock file, so it never gets here.
if (existsSync(lock) && (!existsSync(installed) || statSync(installed).mtimeMs < statSync(lock).mtimeMs)) {
  console.error("Installing dependencies...")
  const { status } = spawnSync("npm", ["ci", "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd: fileURLToPath(root),
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  })
  if (status !== 0) {
    console.error("pocket-arcade: `npm ci` failed; see its message above.")
    process.exit(1)
  }
}
