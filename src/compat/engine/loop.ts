export { frameMs, keepingUp, nextTick, overruns, tick } from "../../engine/loop/clock"
export { present } from "../../engine/loop/frame"
export { actions } from "../../engine/loop/play-tick"
