import { defineConfig } from "vitest/config"

export default defineConfig({
  test: { include: ["test/esptool/*.esptool.ts"], reporters: ["verbose"], testTimeout: 240_000 },
})
