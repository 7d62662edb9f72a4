package lightning

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

func platform() transport.Platform {
	return transport.Platform{
		Version:          "/v1",
		OmitsEmpty:       true,
		NumbersInStrings: true,
		Authorize:        authorize,
		Explain:          explain,
		InspectEvent:     inspectEvent,
	}
}

func authorize(header http.Header, token string) {
	if !strings.HasPrefix(token, basicScheme) {
		token = "Bearer " + token
	}
	header.Set("Authorization", token)
}

// problem is any of the error bodies: a gRPC status, a stream's {"error": status},
// a file route's {"error": text} and OAuth's {"error": code, "error_description": text}.
type problem struct {
	Code        int             `json:"code"`
	Message     string          `json:"message"`
	Error       json.RawMessage `json:"error"`
	Description string          `json:"error_description"`
}

func explain(reply *transport.Reply, fault *transport.Fault) {
	var p problem
	if codec.Unmarshal(reply.Body, &p) != nil {
		return
	}
	var text string
	if len(p.Error) > 0 && codec.Unmarshal(p.Error, &text) != nil {
		_ = codec.Unmarshal(bytes.Clone(p.Error), &p) // what cannot be read leaves the HTTP status to speak
	}
	fault.Message = cmp.Or(p.Message, p.Description, text)
	if reply.Operation == exchangeOperation {
		fault.Code = text
	}
	// Only Lightning sends a gRPC status. Its file routes send {"error": text} instead.
	if p.Code == notFound || text != "" && strings.HasPrefix(reply.Operation, "Files.") {
		fault.Foreign = false
	}
	if p.Code == unavailable {
		fault.Unexplained = false
	}
	if p.Code == 0 {
		return
	}
	name, kind := grpcStatus(p.Code)
	fault.Code = name
	if kind != nil {
		// The code knows better than the HTTP status: a refusal that comes as a 500 is still a refusal.
		fault.Kind, fault.Transient = kind, fault.Transient && p.Code == resourceExhausted
	}
	fault.Transient = p.Code == unavailable || fault.Transient && p.Code != unimplemented
}

// inspectEvent finds the line with which a stream fails after its HTTP 200.
func inspectEvent(reply *transport.Reply) *transport.Fault {
	var p problem
	if !bytes.Contains(reply.Body, []byte(`"error"`)) || codec.Unmarshal(reply.Body, &p) != nil {
		return nil
	}
	if len(p.Error) == 0 || string(p.Error) == "null" {
		return nil
	}
	fault := new(transport.Fault)
	explain(reply, fault)
	fault.Message = cmp.Or(fault.Message, "the stream failed")
	return fault
}

const (
	notFound          = 5
	resourceExhausted = 8
	unimplemented     = 12
	unavailable       = 14
)

// grpcStatus returns a code's name, and its sentinel if it has one.
func grpcStatus(code int) (name string, kind error) {
	statuses := [...]struct {
		name string
		kind error
	}{
		1:                 {"CANCELLED", nil},
		2:                 {"UNKNOWN", nil},
		3:                 {"INVALID_ARGUMENT", sdk.ErrInvalid},
		4:                 {"DEADLINE_EXCEEDED", nil},
		notFound:          {"NOT_FOUND", sdk.ErrNotFound},
		6:                 {"ALREADY_EXISTS", sdk.ErrConflict},
		7:                 {"PERMISSION_DENIED", sdk.ErrForbidden},
		resourceExhausted: {"RESOURCE_EXHAUSTED", sdk.ErrRateLimited},
		9:                 {"FAILED_PRECONDITION", sdk.ErrConflict},
		10:                {"ABORTED", sdk.ErrConflict},
		11:                {"OUT_OF_RANGE", sdk.ErrInvalid},
		unimplemented:     {"UNIMPLEMENTED", nil},
		13:                {"INTERNAL", nil},
		unavailable:       {"UNAVAILABLE", nil},
		15:                {"DATA_LOSS", nil},
		16:                {"UNAUTHENTICATED", sdk.ErrUnauthorized},
	}
	if code < 1 || code >= len(statuses) {
		return strconv.Itoa(code), nil
	}
	return statuses[code].name, statuses[code].kind
}
