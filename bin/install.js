// Installs a checkout's dependencies when they are missing, or are not the versions in the lock file.
import { spawnSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"

const root = new URL("..", import.meta.url)

function packagesIn(lockFile) {
  const file = new URL(lockFile, root)
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {}
}

// An installed package has no lock file, so it wants nothing.
const wanted = Object.entries(packagesIn("package-lock.json")).filter(
  ([path, { optional }]) => path && !optional,
)
const installed = packagesIn("node_modules/.package-lock.json")

if (wanted.some(([path, { version }]) => installed[path]?.version !== version)) {
  console.error("Installing dependencies...")
  // Windows starts npm only through a shell, which takes a command line and no list of arguments.
  const { status } = spawnSync("npm ci --no-audit --no-fund --loglevel=error", {
    cwd: fileURLToPath(root),
    stdio: ["ignore", 2, 2],
    shell: true,
  })
  if (status !== 0) {
    console.error("pocket-arcade: `npm ci` failed; see its message above.")
    process.exit(1)
  }
}
