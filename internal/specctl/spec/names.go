package spec

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// scope is one Go namespace: the package, a struct with its methods, or a method's arguments.
type scope struct {
	owners   map[string]Position
	problems *Problems
}

// newScope returns a scope in which the generator has already taken some names.
func newScope(problems *Problems, reserved ...string) scope {
	s := scope{owners: map[string]Position{}, problems: problems}
	for _, name := range reserved {
		s.owners[name] = Position{}
	}
	return s
}

func (s scope) declare(name string, at Position) {
	switch owner, taken := s.owners[name]; {
	case !taken:
		s.owners[name] = at
	case owner == Position{}:
		s.problems.Addf(at, "the Go name %s is one that the generated code needs for itself", name)
	default:
		s.problems.Addf(at, "the Go name %s is already that of %s (line %d)", name, owner.Place, owner.Line)
	}
}

// checkNames reports every pair of things that would get one Go name.
func checkNames(api *API, problems *Problems) {
	pkg := newScope(problems, "Client", "New")
	for _, schema := range api.Schemas {
		if !schema.Envelope {
			checkSchemaNames(schema, pkg)
		}
	}
	// Client is the field by which each platform's client embeds the generated one.
	client := newScope(problems, "Client", "Do")
	for _, service := range api.Services {
		client.declare(service.Name, service.Position)
		pkg.declare(service.TypeName(), service.Position)
		methods := newScope(problems)
		for _, op := range service.Operations {
			methods.declare(op.Name, op.Position)
			if op.Pagination != nil {
				methods.declare(op.Pagination.Method, op.Pagination.Position)
			}
			checkArguments(op, problems)
			if fields := op.ParamsFields(); len(fields) > 0 {
				pkg.declare(op.ParamsName(), op.Position)
				declareFields(fields, newScope(problems, "LogValue"))
			}
		}
	}
}

func checkSchemaNames(schema *Schema, pkg scope) {
	if !isExported(schema.Name) {
		pkg.problems.Addf(schema.Position, "%q is not an exported Go name", schema.Name)
		return
	}
	pkg.declare(schema.Name, schema.Position)
	for _, constant := range schema.Constants {
		if !isExported(constant.Name) {
			pkg.problems.Addf(constant.Position, "%q is not a Go name", constant.Name)
		}
		pkg.declare(constant.Name, constant.Position)
	}
	if schema.Type.Kind == Scalar {
		pkg.declare(schema.Name+"FromString", schema.Position)
		pkg.declare(schema.Name+"FromInt", schema.Position)
	}
	if schema.Type.Kind == Union {
		declareFields(schema.Fields, newScope(pkg.problems, "Unknown", "MarshalJSON", "UnmarshalJSON", "LogValue"))
		return
	}
	declareFields(schema.Fields, newScope(pkg.problems, "Extra", "MarshalJSON", "UnmarshalJSON", "LogValue"))
}

func declareFields(fields []*Field, members scope) {
	for _, field := range fields {
		_, taken := members.owners[field.Name]
		members.declare(field.Name, field.Position)
		if field.Pointer && !taken {
			members.declare(field.GetterName(), field.Position)
		}
		declareFields(field.Retired, members)
	}
}

var (
	argumentName = regexp.MustCompile(`^[a-z][A-Za-z0-9]*$`)
	// methodNames are what the body of a generated method refers to, which an argument would hide.
	methodNames = strings.Fields(
		`s ctx body params opts context io iter json strconv time sdk transport paging stream socket
		any bool byte error float64 int int64 string uint64 nil true`)
)

// IsReservedArgument reports whether a placeholder with this name would not compile as an argument.
func IsReservedArgument(name string) bool {
	return token.IsKeyword(name) || slices.Contains(methodNames, name)
}

func checkArguments(op *Operation, problems *Problems) {
	arguments := newScope(problems, methodNames...)
	for i, param := range op.PathParams {
		switch {
		case token.IsKeyword(param.Name):
			problems.Addf(param.Position, "the placeholder {%s} becomes an argument, and is a Go keyword; rename it", param.Name)
		case !argumentName.MatchString(param.Name):
			problems.Addf(param.Position, "the placeholder {%s} becomes an argument, so write it like jobID", param.Name)
		case slices.Contains(op.PathParams[:i], param):
			problems.Addf(op.Position, "the placeholder {%s} appears twice", param.Name)
		default:
			arguments.declare(param.Name, param.Position)
		}
	}
}
