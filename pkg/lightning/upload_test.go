package lightning_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const (
	signRoute     = "POST /v1/projects/{teamspaceID}/artifacts/blobs"
	completeRoute = signRoute + "/complete"
)

func TestExpiredURLsAreSignedAgain(t *testing.T) {
	ctx, srv, c := start(t)
	content := make([]byte, 5<<20+7)
	_, _ = rand.NewChaCha8([32]byte{}).Read(content)
	path := writeFile(t, filepath.Join(t.TempDir(), "weights"), string(content))

	var done []int64
	expire := sdk.WithProgress(func(p sdk.Progress) {
		done = append(done, p.Done)
		if len(done) == 2 {
			srv.ExpireURLs()
		}
	})
	require.NoError(t, c.UploadFile(ctx, drive, path, "weights", lightning.WithPartSize(1<<20),
		lightning.WithParallelTransfers(2), expire))
	stored, _ := srv.File(drive, "weights")
	assert.True(t, bytes.Equal(content, stored))
	assert.IsNonDecreasing(t, done)
	assert.EqualValues(t, len(content), done[len(done)-1])

	signings := srv.Calls(signRoute)
	assert.JSONEq(t, `{"blobs": [{"path": "weights", "parts": 6, "part_size": 1048576}]}`, string(signings[0].Body))
	require.Greater(t, len(signings), 1)
	assert.Contains(t, string(signings[1].Body), `"upload_id":"upload-1","part_numbers":[`)
}

func TestACloudAccountIsNamedOnlyWhereDemanded(t *testing.T) {
	ctx, srv, c := start(t)
	path := writeFile(t, filepath.Join(t.TempDir(), "file"), "x")
	require.NoError(t, c.UploadFile(ctx, drive, path, "elsewhere"))
	require.NoError(t, c.UploadFile(ctx, drive, path, "uploads/file"))
	signings := srv.Calls(signRoute)
	require.Len(t, signings, 3)
	assert.JSONEq(t, `{"blobs": [{"path": "elsewhere"}]}`, string(signings[0].Body))
	assert.JSONEq(t, `{"cluster_id": "lightning-cloud", "blobs": [{"path": "uploads/file"}]}`, string(signings[2].Body))
	assert.Empty(t, srv.Calls(completeRoute))
}

// signFor makes the fake hand out URLs of another store.
func signFor(srv *lightningtest.Server, address string) {
	srv.Handle(completeRoute, always(reply(`{}`)))
	srv.Handle(signRoute, func(r *sdktest.Request) sdktest.Reply {
		var request struct {
			Blobs []struct {
				Parts int `json:"parts"`
			} `json:"blobs"`
		}
		_ = r.Decode(&request)
		urls := make([]string, max(request.Blobs[0].Parts, 1))
		for i := range urls {
			urls[i] = fmt.Sprintf(`{"url": "%s?signature=hunter2", "part_number": %d, "headers": {"x-signed": "yes"}}`,
				address, i+1)
		}
		return reply(`{"results": [{"upload_id": "u", "urls": [` + strings.Join(urls, ",") + `]}]}`)
	})
}

func TestSignedURLsGetNoCredentialsAndStaySecret(t *testing.T) {
	var log bytes.Buffer
	ctx, srv, c := start(t, sdk.WithHeader("X-Client", "secret"), sdk.WithQuery("client", "secret"),
		sdk.WithLogger(slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))))
	// Not even when they point at Lightning's own origin.
	signFor(srv, srv.URL+"/bucket")
	srv.Handle("PUT /bucket", always(sdktest.Text(http.StatusForbidden, "refused "+srv.URL+"/bucket?signature=hunter2")))

	err := c.UploadFile(ctx, drive, writeFile(t, filepath.Join(t.TempDir(), "empty"), ""),
		"empty", sdk.WithHeader("X-Call", "secret"))
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.NotContains(t, err.Error()+log.String(), "hunter2")
	puts := srv.Calls("PUT /bucket")
	require.Len(t, puts, 4)
	assert.Len(t, srv.Calls(signRoute), 4, "each attempt has a fresh URL")
	assert.Equal(t, "signature=hunter2", puts[0].Query.Encode())
	assert.Equal(t, []string{"yes", "0"}, []string{puts[0].Header.Get("X-Signed"), puts[0].Header.Get("Content-Length")})
	for _, name := range []string{"Authorization", "X-Client", "X-Call", "Content-Type"} {
		assert.Empty(t, puts[0].Header.Get(name), name)
	}
}

func TestPartsGoInParallelUpToTheLimit(t *testing.T) {
	const limit = 3
	var active, arrived atomic.Int32
	together := make(chan struct{})
	release := sync.OnceFunc(func() { close(together) })
	store := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		assert.LessOrEqual(t, active.Add(1), int32(limit))
		defer active.Add(-1)
		if arrived.Add(1) == limit {
			release()
		}
		select {
		case <-together:
		case <-r.Context().Done():
		}
	}))
	defer store.Close()
	defer release()
	ctx, srv, c := start(t)
	signFor(srv, store.URL)
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "a"), "12345678")
	writeFile(t, filepath.Join(folder, "b"), "12345678")
	_, err := c.UploadFolder(ctx, drive, folder, "", lightning.WithPartSize(1), lightning.WithParallelTransfers(limit))
	require.NoError(t, err)
	assert.EqualValues(t, 16, arrived.Load())
}

// uploadToSink returns a function that uploads a sparse file, in 8 parts, to a store that discards it.
func uploadToSink(t testing.TB, size int64) func() {
	t.Helper()
	store := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
	}))
	t.Cleanup(store.Close)
	ctx, srv, c := start(t)
	signFor(srv, store.URL)
	path := writeFile(t, filepath.Join(t.TempDir(), "sparse"), "")
	require.NoError(t, os.Truncate(path, size))
	return func() { require.NoError(t, c.UploadFile(ctx, drive, path, "sparse", lightning.WithPartSize(size/8))) }
}

func TestUploadMemoryDoesNotGrowWithTheFile(t *testing.T) {
	upload := uploadToSink(t, 128<<20)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	upload()
	runtime.ReadMemStats(&after)
	// The race detector's pools drop buffers, so this leaves room; one part alone is 16 MiB.
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20))
}

func BenchmarkUploadFile(b *testing.B) {
	for _, size := range []int64{16 << 20, 1 << 30} {
		b.Run(fmt.Sprint(size>>20, "MiB"), func(b *testing.B) {
			upload := uploadToSink(b, size)
			b.SetBytes(size)
			b.ReportAllocs()
			for b.Loop() {
				upload()
			}
		})
	}
}
