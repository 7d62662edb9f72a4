package naming

import (
	"regexp"
	"slices"
	"strings"
)

var version = regexp.MustCompile(`^(?i:(external)?v[0-9]+((alpha|beta)[0-9]*)?)$`)

// Schema returns names for an upstream schema, the best first: "V1ClusterFields" gives "Cluster", and
// "io.k8s.api.batch.v1.JobStatus" gives "JobStatus", then "BatchJobStatus".
func Schema(upstreamName string) []string {
	parts := slices.DeleteFunc(strings.Split(upstreamName, "."), version.MatchString)
	if len(parts) == 0 {
		return []string{Exported(upstreamName)}
	}
	full := Words(parts[len(parts)-1])
	if len(full) > 1 && version.MatchString(full[0]) {
		full = full[1:]
	}
	words := slices.Clone(full)
	for len(words) > 1 && slices.Contains([]string{"Fields", "Model"}, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if last := len(words) - 1; last > 0 && (words[last] == "Payload" || words[last] == "Body") {
		words = append(words[:last], "Request")
		if words[last-1] == "Request" {
			words = words[:last]
		}
		// A gRPC gateway calls a body "JobsServiceCreateJobBody".
		if i := slices.Index(words, "Service"); i > 0 && i < last-1 {
			return []string{join(words[i+1:]), join(slices.Delete(words, i, i+1)), join(full)}
		}
	}
	names := []string{join(words)}
	for _, qualifier := range slices.Backward(parts[:len(parts)-1]) {
		names = append(names, Exported(qualifier)+names[len(names)-1])
	}
	return append(names, join(full), names[0]+"Info", Exported(upstreamName))
}

// Service returns a service's name from upstream's tag or, without one, from the first word of the path.
func Service(tag, path string) string {
	words := slices.DeleteFunc(Words(tag), func(word string) bool {
		return word == "Service" || version.MatchString(word)
	})
	if len(words) == 0 && tag != "" {
		words = Words(tag)
	}
	if literals := literals(path); len(words) == 0 && len(literals) > 0 {
		words = Words(literals[0])
	}
	return plural(join(words))
}

func literals(path string) []string {
	return slices.DeleteFunc(strings.Split(path, "/"), func(part string) bool {
		return part == "" || part == "api" || part == "apis" || strings.HasSuffix(part, "}") || version.MatchString(part)
	})
}

var verbs = map[string]string{"GET": "Get", "POST": "Create", "PUT": "Update", "PATCH": "Update", "DELETE": "Delete"}

// Method returns names for an operation of a service, the best first.
func Method(service, upstreamID, method, path string) []string {
	verb := verbs[method]
	if verb == "" {
		verb = Exported(method)
	}
	// A gRPC gateway's ids are as in "JobsService_ListJobs".
	prefix, rest, ok := strings.Cut(upstreamID, "_")
	if ok && (strings.HasSuffix(prefix, "Service") || plural(Exported(prefix)) == service) {
		upstreamID = rest
	}
	words := slices.DeleteFunc(Words(upstreamID), func(word string) bool {
		return word == "A" || word == "An" || word == "The"
	})
	words = verbFirst(words)
	parts := literals(path)
	if len(words) == 0 {
		words = []string{verb}
		if len(parts) > 0 {
			words = append(words, Words(parts[len(parts)-1])...)
		}
	}
	names := []string{join(without(words, Words(service))), join(words)}
	if placeholders := strings.Split(path, "{"); strings.HasSuffix(path, "}") {
		names = append(names, names[0]+"By"+Exported(placeholders[len(placeholders)-1]))
	}
	return append(names, join(words)+Exported(method), verb+Exported(strings.Join(parts, " ")))
}

var commonVerbs = strings.Fields(`Add Attach Cancel Create Delete Detach Export Fetch Get Import Inspect Kill List Pause
	Prune Reboot Remove Rename Resize Restart Set Start Stop Update View Wait`)

// verbFirst turns an id such as "disk_list" round.
func verbFirst(words []string) []string {
	last := len(words) - 1
	if last > 0 && slices.Contains(commonVerbs, words[last]) && !slices.ContainsFunc(words[:last], func(word string) bool {
		return slices.Contains(commonVerbs, word) || slices.Contains([]string{"Post", "Put", "Patch"}, word)
	}) {
		return slices.Concat(words[last:], words[:last])
	}
	return words
}

// without removes a service's name, singular or plural, from after the verb in a method's.
func without(words, service []string) []string {
	same := func(a, b string) bool { return Singular(a) == Singular(b) }
	for i := 1; i+len(service) <= len(words); i++ {
		if slices.EqualFunc(words[i:i+len(service)], service, same) {
			return slices.Concat(words[:i], words[i+len(service):])
		}
	}
	return words
}

// EnumValue returns names for one of an enum's values, the best first. The words that all values start with are left
// out, since the constant already starts with its type's name.
func EnumValue(value string, values []string) []string {
	words := Words(value)
	if len(words) == 0 {
		return []string{"Empty", "Other"}
	}
	shared := 0
	if len(values) > 1 {
		shared = len(words) - 1
	}
	for _, other := range values {
		others := Words(other)
		for shared > 0 && (len(others) <= shared || !slices.Equal(others[:shared], words[:shared])) {
			shared--
		}
	}
	short := strings.Join(words[shared:], "")
	return []string{short, short + "Value", strings.Join(words, "")}
}
