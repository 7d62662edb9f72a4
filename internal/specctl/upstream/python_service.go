package upstream

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

var (
	pythonMethod   = regexp.MustCompile(`^(\w+)_with_http_info\(\s*self\b([^*]*)`)
	pythonArgument = regexp.MustCompile(`,\s*(\w+)`)
	pythonParam    = regexp.MustCompile(`^:param ((?:[^\s:,]|, )+) (\w+):`)
	pythonWire     = regexp.MustCompile(
		`^(?:(path|header)_params\['([^']+)'\] = |(query)_params\.append\(\('([^']+)', |(body)_params = )params\['(\w+)'\]`)
	pythonFormat = regexp.MustCompile(`^collection_formats\['([^']+)'\] = '(\w+)'`)
	pythonRoute  = regexp.MustCompile(`^\s*'(/[^']{0,500})',\s*'(\w+)',`)
	pythonResult = regexp.MustCompile(`response_type=(?:'([^']+)'|None)`)
	// pythonSends matches any statement that sends an argument, so that one which pythonWire misses is noticed.
	pythonSends = regexp.MustCompile(`^(\w+_params|local_var_files)\b.*\bparams\[`)
)

func (c *pythonClient) readService(source string) error {
	class := pythonClass.FindStringSubmatch(source[lineAt(source, "class "):])
	if class == nil {
		return errors.New("expected a service class")
	}
	service := strings.TrimSuffix(class[1], "Api")
	operations := 0
	for method := range strings.SplitSeq(source, "\n    def ") {
		if signature := pythonMethod.FindStringSubmatch(method); signature != nil {
			if err := c.readOperation(service, signature[1], signature[2], method); err != nil {
				return fmt.Errorf("%s: %w", signature[1], err)
			}
			operations++
		}
	}
	if operations == 0 {
		return errors.New("expected methods that end in _with_http_info: the file is cut short, or not from swagger-codegen")
	}
	return nil
}

// A pythonCall is what the body of a method says about its request.
type pythonCall struct {
	types   map[string]string // by argument
	formats map[string]string // by wire name
	sent    []pythonSent
}

type pythonSent struct{ in, wire, argument string }

func scanPythonCall(body string) (*pythonCall, error) {
	call := &pythonCall{types: map[string]string{}, formats: map[string]string{}}
	for line := range strings.SplitSeq(body, "\n") {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, ":param ") {
			if m := pythonParam.FindStringSubmatch(line); m != nil && call.types[m[2]] == "" {
				call.types[m[2]] = m[1]
			}
		} else if m := pythonFormat.FindStringSubmatch(line); m != nil {
			call.formats[m[1]] = m[2]
		} else if m := pythonWire.FindStringSubmatch(line); m != nil {
			call.sent = append(call.sent, pythonSent{in: m[1] + m[3] + m[5], wire: m[2] + m[4], argument: m[6]})
		} else if pythonSends.MatchString(line) {
			return nil, fmt.Errorf("cannot read the statement %.100q", line)
		}
	}
	return call, nil
}

func (c *pythonClient) readOperation(service, name, arguments, method string) error {
	body, invocation, _ := strings.Cut(method, "self.api_client.call_api(")
	route, result := pythonRoute.FindStringSubmatch(invocation), pythonResult.FindStringSubmatch(invocation)
	if route == nil || result == nil || !slices.Contains(httpMethods, route[2]) {
		return errors.New("expected a call_api with a path, a method and a response_type (is the file cut short?)")
	}
	call, err := scanPythonCall(body)
	if err != nil {
		return err
	}
	required := map[string]bool{}
	for _, argument := range pythonArgument.FindAllStringSubmatch(arguments, -1) {
		required[argument[1]] = true
	}
	operation := &openapi3.Operation{
		OperationID: pythonOperationID(service, name), Tags: []string{service}, Responses: reply(nil),
	}
	for _, sent := range call.sent {
		schema, err := c.typeOf(call.types[sent.argument], 0)
		if err != nil {
			return fmt.Errorf("argument %s: %w", sent.argument, err)
		}
		if sent.in == "body" {
			operation.RequestBody = requiredBody(schema)
			operation.RequestBody.Value.Required = required[sent.argument]
			continue
		}
		parameter := &openapi3.Parameter{
			Name: sent.wire, In: sent.in, Schema: schema, Required: required[sent.argument] || sent.in == "path",
		}
		if format := call.formats[sent.wire]; format != "" && sent.in == "query" {
			style, explode := swaggerStyle(format)
			setQueryStyle(parameter, style, explode)
		}
		operation.AddParameter(parameter)
	}
	if result[1] != "" {
		schema, err := c.typeOf(result[1], 0)
		if err != nil {
			return err
		}
		operation.Responses = reply(schema)
	}
	if strings.HasPrefix(result[1], "StreamResultOf") { // The gRPC gateway's name for one line of a stream.
		operation.Extensions = map[string]any{"x-streaming": "ndjson"}
	}
	addOperation(c.doc, route[2], c.respell(route[1], operation), operation)
	return nil
}

// respell gives a route the placeholder names of the first one of its shape, as OpenAPI allows only one spelling.
func (c *pythonClient) respell(route string, operation *openapi3.Operation) string {
	shape := pathtext.Blank(route)
	first, seen := c.spellings[shape]
	if !seen {
		c.spellings[shape] = route
		return route
	}
	names, firstNames := map[string]string{}, pathtext.Placeholders(first)
	for i, name := range pathtext.Placeholders(route) {
		names[name] = firstNames[i]
	}
	for _, parameter := range operation.Parameters {
		if name := names[parameter.Value.Name]; name != "" && parameter.Value.In == openapi3.ParameterInPath {
			parameter.Value.Name = name
		}
	}
	return first
}

// pythonOperationID turns jobs_service_list_jobs back into JobsService_ListJobs. Acronyms stay in lower case.
func pythonOperationID(service, method string) string {
	var camel strings.Builder
	for word := range strings.SplitSeq(method, "_") {
		if word != "" {
			camel.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	name := camel.String()
	if len(name) > len(service) && strings.EqualFold(name[:len(service)], service) {
		name = name[len(service):]
	}
	return service + "_" + name
}
