package hyperstacktest

import (
	"fmt"
	"net/http"

	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// A refusal is an error as Hyperstack reports it.
type refusal struct {
	status  int
	reason  string
	message string
}

func (r *refusal) Error() string { return r.message }

func (r *refusal) reply() sdktest.Reply {
	return sdktest.JSON(r.status, payload{"status": false, "message": r.message, "error_reason": r.reason})
}

// badRequest is also the answer to a resource in the wrong state.
func badRequest(format string, args ...any) error {
	return &refusal{http.StatusBadRequest, "bad_request", fmt.Sprintf(format, args...)}
}

func notFound(kind string, name any) error {
	return &refusal{http.StatusNotFound, "not_found", fmt.Sprintf("There is no %s %v.", kind, name)}
}

func nameTaken(kind, name string) error {
	return &refusal{http.StatusConflict, "already_exist", fmt.Sprintf("Another %s is called %s.", kind, name)}
}
