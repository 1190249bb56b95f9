/** Why some bytes are not the firmware that is wanted. The message goes after their name: "is cut off". */
export class BadImage extends Error {}
