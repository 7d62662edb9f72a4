package faults

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

// A target is a method with its client, ready for any reply.
type target struct {
	*method
	client any
	args   *arguments
}

func targets(f *testing.F, fits func(*method) bool) (found []target) {
	for _, a := range allAPIs(f) {
		client, err := a.newClient(sdk.WithBaseURL("https://"+reservedHost), sdk.WithToken(token),
			sdk.WithAttempts(1), sdk.WithRateLimit(1e9, time.Second))
		require.NoError(f, err)
		for _, m := range a.methods {
			if fits(m) {
				found = append(found, target{m, client, m.arguments(client, shallow)})
			}
		}
	}
	return found
}

// receive makes a call that gets this reply without any network.
func (g target) receive(t *testing.T, status int, body io.Reader) ([]any, error) {
	reply := &http.Response{StatusCode: status, Header: http.Header{}, Body: io.NopCloser(body), ContentLength: -1}
	inMemory := roundTripper(func(*http.Request) (*http.Response, error) { return reply, nil })
	return g.call(t.Context(), g.client, g.args, sdk.WithHTTPClient(&http.Client{Transport: inMemory}))
}

// requirePrintable checks what every error promises, whatever the server sent.
func requirePrintable(t *testing.T, g target, err error) {
	described, ok := errors.AsType[*sdk.Error](err)
	require.True(t, ok, "%v: %v", g, err)
	require.Equal(t, g.ID, described.Operation)
	require.NotContains(t, err.Error(), token)
	require.Less(t, len(err.Error()), 40<<10)
	control := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	require.False(t, strings.ContainsFunc(err.Error(), control), "%q holds a control character", err)
}

var errorBodies = []string{
	`{"status":false,"message":"no ` + token + `","error_reason":"not_found",` +
		`"errors":{"name":["taken"]},"detail":[{"loc":["a",1],"msg":"b"}]}`,
	`{"code":8,"message":"slow down","error":{"code":14,"message":"x"},"error_description":"y"}`,
	"rpc error: RPC Error:: 400,job not found\x1b[2J",
	"ERROR: Traceback (most recent call last):\n  File \"x\"\npaasta_tools.RemoteRunError: pod not found",
	`{"message":"a\n\n\nResponse body should be empty: {\"reason\": \"no\"}\n\nFailed validating","code":"500"}`,
	`{"kind":"Status","reason":"Expired","message":"too old","code":410,"metadata":{"continue":"c"}}`,
	`{"status":503,"error":"Flink","text":"down"}`,
	proxyPage,
}

// Platforms check for failures in a 200 too, and some do so by operation, so every method is a target.
func FuzzErrorBodies(f *testing.F) {
	all := targets(f, func(m *method) bool { return m.shape() == document })
	statuses := []int{200, 302, 400, 401, 402, 403, 404, 409, 410, 429, 500, 501, 503}
	for i, g := range all {
		if i == 0 || all[i-1].api != g.api {
			for j, body := range errorBodies {
				f.Add(uint16(i), uint8(2), []byte(body))
				f.Add(uint16(i+j), uint8(10*(j%2)), []byte(body))
			}
		}
	}
	f.Fuzz(func(t *testing.T, which uint16, how uint8, body []byte) {
		g, status := all[int(which)%len(all)], statuses[int(how)%len(statuses)]
		_, err := g.receive(t, status, bytes.NewReader(body))
		if err == nil {
			require.Equal(t, http.StatusOK, status)
			return
		}
		requirePrintable(t, g, err)
		if g.Safety == spec.Unsafe && status == http.StatusServiceUnavailable && !errors.Is(err, sdk.ErrOutcomeUnknown) {
			//nolint:errorlint // it is not wrapped
			require.NotEmpty(t, err.(*sdk.Error).Code, "only the platform itself can say that nothing was done")
		}
	})
}

// A stream gives the same events and the same end however its bytes arrive.
func FuzzStreamFrames(f *testing.F) {
	all := targets(f, func(m *method) bool { return m.shape() == events })
	for i, g := range all {
		f.Add(uint8(i), append(bytes.Join(g.answer(shallow).parts[:2], []byte("{}\n")),
			`{"type":"ERROR","object":{"code":410},"error":{"code":5}}`...))
	}
	f.Fuzz(func(t *testing.T, which uint8, body []byte) {
		g := all[int(which)%len(all)]
		whole, err := g.receive(t, http.StatusOK, bytes.NewReader(body))
		split, splitErr := g.receive(t, http.StatusOK, iotest.OneByteReader(bytes.NewReader(body)))
		require.Equal(t, fmt.Sprint(len(whole), err == nil), fmt.Sprint(len(split), splitErr == nil))
		if err != nil {
			requirePrintable(t, g, err)
		}
		_, err = g.receive(t, http.StatusOK, io.MultiReader(bytes.NewReader(body), iotest.ErrReader(io.ErrUnexpectedEOF)))
		require.Error(t, err, "a broken connection passed for the stream's end")
	})
}
