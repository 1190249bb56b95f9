#!/usr/bin/env node
import "./install.js"

const { register } = await import("tsx/esm/api")
// The user's folder may hold a tsconfig.json that has nothing to do with us.
register({ tsconfig: false })
await import("../tools/cli/main.ts")
