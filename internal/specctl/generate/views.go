package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// views adds to oapi-codegen's definitions what it has no notion of: services, files, our comments and the calls of
// our runtime. Each string that a view adds is finished Go, so no template handles text from a spec.
type views struct {
	name    string // the API's folder
	api     *spec.API
	secrets map[*spec.Schema]bool
	roles   map[*spec.Schema]string
	err     error // from oapi-codegen, while a template ran
}

func newViews(name string, api *spec.API) *views {
	return &views{name: name, api: api, secrets: schemasWithSecrets(api), roles: describeRoles(api)}
}

type clientView struct {
	API        string
	PackageDoc string
	Server     literal // what the spec says about its base path and token
	Services   []serviceView
}

type serviceView struct {
	File, Name, TypeName string
	Doc, FieldDoc        string
	Methods              []methodView
}

// client groups operations into services, in the spec's order.
func (v *views) client(definitions []codegen.OperationDefinition) clientView {
	included := map[string]codegen.OperationDefinition{}
	for _, definition := range definitions {
		included[definition.SpecOperationId] = definition
	}
	client := clientView{API: v.name, PackageDoc: v.packageDoc(), Server: server(v.api.Server)}
	for _, service := range v.api.Services {
		fallback := fmt.Sprintf("Holds the %s operations of the API.", service.Name)
		view := serviceView{
			File:     serviceFile(service),
			Name:     service.Name,
			TypeName: service.TypeName(),
			Doc:      serviceDoc(service, cmp.Or(service.Description, fallback)),
			FieldDoc: comment(describe(service.Name, cmp.Or(firstParagraph(service.Description), fallback))),
		}
		for _, op := range service.Operations {
			if definition, ok := included[op.ID]; ok {
				view.Methods = append(view.Methods, v.methods(op, definition)...)
			}
		}
		client.Services = append(client.Services, view)
	}
	slices.SortFunc(client.Services, func(a, b serviceView) int { return cmp.Compare(a.File, b.File) })
	return client
}

func serviceDoc(service *spec.Service, description string) string {
	return comment(describe(service.TypeName(), description),
		optional(service.DocsURL != "", "Upstream's documentation: "+service.DocsURL))
}

func server(server spec.Server) (fields literal) {
	fields.setText("BasePath", server.BasePath)
	fields.setText("KeyIn", server.KeyIn)
	fields.setText("KeyName", server.KeyName)
	fields.set("Basic", optional(server.Basic, "true"))
	return fields
}

func (v *views) packageDoc() string {
	return comment(
		fmt.Sprintf("Package %s has the models and operations of the %s API.",
			packageName(v.name), strings.TrimSuffix(v.api.Title, " API")),
		v.api.Description,
		fmt.Sprintf("Get a client from [github.com/computekit/computekit/pkg/%s.NewClient]. "+
			"Its services are the fields of [Client].", v.name),
		"Each method names its route and its safety. One that is read or idempotent is retried after a transient "+
			"error. One that is unsafe reaches the server at most once.",
		"A model keeps the members that it has no field for in Extra, and sends them back. "+
			"A field is a pointer where absent and zero differ; set it with new(value), "+
			"and read it with its getter, which is safe on nil. Any other field is left out when it is zero, "+
			"unless the call names it in [sdk.WithZero] or [sdk.WithNull].",
	)
}

func serviceFile(service *spec.Service) string { return fileStem(service.Name) + ".go" }

// fileStem drops separators, since Go gives a meaning to endings such as _test and _windows.
func fileStem(name string) string {
	return strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(name))
}

// checkFileNames refuses services that would share a file. Models cannot meet them: their files have an underscore.
func (v *views) checkFileNames() error {
	var problems spec.Problems
	owners := map[string]string{"client.go": "the client", "doc.go": "the package's documentation"}
	for _, service := range v.api.Services {
		file := serviceFile(service)
		if owner, taken := owners[file]; taken {
			problems.Addf(service.Position, "the service %s needs the file %s, which holds %s", service.Name, file, owner)
		}
		owners[file] = "the service " + service.Name
	}
	return problems.Err()
}
