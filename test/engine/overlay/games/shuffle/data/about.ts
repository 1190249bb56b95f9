export const ABOUT = { title: "Shuffle", modes: ["calls"], scratch: "canvas" }
