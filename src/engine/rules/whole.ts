/**
 * A parameter that is rounded down: 2.7 is 2, and -0.5 is -1. The build does that at each call, unless it can prove
 * that the argument is an integer, so the function itself pays nothing.
 */
export type Whole = number
