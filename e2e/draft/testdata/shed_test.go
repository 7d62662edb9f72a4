package draftapi

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestTextAndDownloads(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		fmt.Fprint(w, user, " ", password, " ", r.URL.Path, " ", r.URL.Query()["years"])
	}))
	defer server.Close()
	base, err := transport.New(transport.Platform{}, []sdk.Option{sdk.WithBaseURL(server.URL), sdk.WithToken("me:oak")})
	require.NoError(t, err)
	plans := New(base).Plans

	name, err := plans.NameOf(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "me oak /shed/plans/title []", name)

	var download io.ReadCloser
	download, err = plans.Download(t.Context(), &PlansDownloadParams{Years: []int{1, 2}})
	require.NoError(t, err)
	defer download.Close()
	data, err := io.ReadAll(download)
	require.NoError(t, err)
	assert.Equal(t, "me oak /shed/plans/all [1,2]", string(data))
}
