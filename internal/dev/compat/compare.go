package compat

import (
	"maps"
	"slices"
	"strings"
)

// Breaks describes each thing that the earlier API offered and the current one does not.
func Breaks(earlier, current Surface) []string {
	var breaks []string
	for _, pkg := range slices.Sorted(maps.Keys(earlier)) {
		lines, exists := current[pkg]
		if !exists {
			breaks = append(breaks, pkg+": the package is gone")
			continue
		}
		now := map[string][]string{}
		for _, line := range lines {
			name, details, _ := strings.Cut(line, " ")
			now[name] = append(now[name], details)
		}
		for _, line := range earlier[pkg] {
			if problem := checkLine(line, now); problem != "" {
				breaks = append(breaks, pkg+": "+problem)
			}
		}
	}
	// A type that is gone loses several lines.
	return slices.Compact(breaks)
}

func checkLine(line string, now map[string][]string) string {
	name, details, _ := strings.Cut(line, " ")
	owner, _, _ := strings.Cut(name, ".")
	signature, onPointer := strings.CutPrefix(details, pointerMethod)
	switch {
	case slices.Contains(now[name], details):
		return ""
	case onPointer && slices.Contains(now[name], valueMethod+signature):
		return "" // a pointer has its value's methods
	case now[owner] == nil:
		return owner + " is gone"
	case now[name] == nil:
		return name + " is gone"
	case details == "comparable":
		return name + " can no longer be compared"
	}
	return name + " changed\n\twas: " + details + "\n\tnow: " + now[name][len(now[name])-1]
}
