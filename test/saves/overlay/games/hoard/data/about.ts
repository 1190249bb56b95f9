export const ABOUT = { title: "Hoard", modes: ["plain", "option"] }
