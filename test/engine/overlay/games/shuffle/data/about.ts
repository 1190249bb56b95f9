export const ABOUT = { title: "Shuffle", modes: ["calls", "slots"], state: "mode", scratch: "canvas" }
