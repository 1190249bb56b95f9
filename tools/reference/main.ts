import { writeUserFile } from "../user-files"
import { REFERENCE_FILE, referencePage } from "./page"

writeUserFile(REFERENCE_FILE, referencePage())
