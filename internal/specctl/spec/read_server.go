package spec

import (
	"path"
	"strings"
)

// Server is what a spec says about reaching its API.
type Server struct {
	BasePath string // of the first server, without a final slash
	// KeyIn is "header", "query" or "cookie" if the token is an API key, which is then called KeyName.
	KeyIn, KeyName string
	Basic          bool // the token is user:password
}

func (r *reader) readServer() {
	server := &r.api.Server
	if servers := r.root.get("servers").items(); len(servers) > 0 {
		address := servers[0].get("url").text()
		for _, variable := range servers[0].get("variables").entries() {
			address = strings.ReplaceAll(address, "{"+variable.key+"}", variable.get("default").text())
		}
		if _, rest, hasHost := strings.Cut(address, "//"); hasHost {
			_, address, _ = strings.Cut(rest, "/")
		}
		server.BasePath = strings.TrimSuffix(path.Clean("/"+address), "/")
	}
	for _, requirement := range r.security().items() {
		if names := requirement.entries(); len(names) > 0 {
			scheme := r.resolve(r.root.get("components").get("securitySchemes").get(names[0].key))
			if scheme.get("type").text() == "apiKey" {
				server.KeyIn, server.KeyName = scheme.get("in").text(), scheme.get("name").text()
			}
			server.Basic = strings.EqualFold(scheme.get("scheme").text(), "basic")
			return
		}
	}
}

// security returns the document's requirements, or else those of the first operation that has any.
func (r *reader) security() node {
	security := r.root.get("security")
	for _, op := range r.api.Operations {
		if len(security.items()) > 0 {
			break
		}
		security = r.root.get("paths").get(op.Key).get(strings.ToLower(op.Method)).get("security")
	}
	return security
}
