import { times } from "../../pack/art"
import { LaunchAt } from "../launch"

export const LAUNCH = Buffer.from(times(LaunchAt.End, (at) => "@LAUNCH@".charCodeAt(at) || 0))
