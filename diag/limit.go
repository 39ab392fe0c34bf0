package diag

import "strconv"

// TooDeepMessage is the message of [NestingTooDeep] for a limit in levels.
func TooDeepMessage(limit int) string {
	return "Nesting is deeper than the limit of " + strconv.Itoa(limit) + " levels."
}

// TooMuchOutputMessage is the message of [OutputTooLarge] for a limit in bytes.
func TooMuchOutputMessage(limit int) string {
	return "The generated code is larger than the limit of " + strconv.Itoa(limit) + " bytes."
}
