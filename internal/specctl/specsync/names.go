package specsync

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

func takenNames(api *spec.API) map[string]bool {
	taken := map[string]bool{"Client": true, "New": true}
	for _, op := range api.Operations {
		taken[op.ID], taken[op.Service+"Service"], taken[op.ParamsName()] = true, true, true
		if op.Pagination != nil {
			taken[op.Service+"."+op.Pagination.Method] = true
		}
	}
	for _, schema := range api.Schemas {
		taken[schema.Name] = true
		if schema.Type.Kind == spec.Scalar {
			taken[schema.Name+"FromString"], taken[schema.Name+"FromInt"] = true, true
		}
		for _, constant := range schema.Constants {
			taken[constant.Name] = true
		}
	}
	return taken
}

// claim takes the first free name among candidates. Prefix counts towards the name's uniqueness, but is not returned.
func (e *editor) claim(prefix string, candidates ...string) string {
	name := naming.Free(func(name string) bool { return e.taken[prefix+name] }, candidates...)
	e.taken[prefix+name] = true
	return name
}

// claimMethod takes the first free name for a new method of a service, and proposes it.
func (e *editor) claimMethod(service string, candidates ...string) string {
	name := naming.Free(func(name string) bool {
		return e.taken[service+"."+name] || e.taken[service+name+"Params"]
	}, candidates...)
	e.taken[service+"."+name], e.taken[service+name+"Params"] = true, true
	e.proposed = append(e.proposed, service+"."+name)
	return name
}

// members holds the Go names in one struct.
type members map[string]bool

// newMembers reads the names from properties or parameters, as they now stand in the file.
func newMembers(fields map[string]*yaml.Node) members {
	m := members{"Extra": true, "MarshalJSON": true, "LogValue": true}
	for name, node := range fields {
		m[cmp.Or(yamltext.Text(node, "x-go-name"), name)] = true
		if retired := yamltext.Get(node, "x-retired"); retired != nil {
			for _, shape := range retired.Content {
				m[yamltext.Text(shape, "x-go-name")] = true
			}
		}
	}
	return m
}

func (m members) claim(wireName string) string {
	name := naming.Exported(wireName)
	return m.claimAny(name, name+"Value")
}

// claimAny also avoids the names of getters, whether or not the fields are pointers today.
func (m members) claimAny(candidates ...string) string {
	name := naming.Free(func(name string) bool {
		field, isGetter := strings.CutPrefix(name, "Get")
		return m[name] || m["Get"+name] || isGetter && m[field]
	}, candidates...)
	m[name] = true
	return name
}

func propertyMembers(object *yaml.Node) members {
	fields := map[string]*yaml.Node{}
	for _, name := range yamltext.Keys(yamltext.Get(object, "properties")) {
		fields[name] = yamltext.Get(object, "properties", name)
	}
	return newMembers(fields)
}
