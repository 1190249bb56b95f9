export const ABOUT = { title: "Shuffle", modes: ["colour", "mono"], scratch: "canvas" }
