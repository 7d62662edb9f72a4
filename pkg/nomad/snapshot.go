package nomad

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// SaveSnapshot streams the cluster's state to w, as an archive for [nomadapi.SnapshotsService.Restore], and checks it
// against the server's SHA-256 digest. After any error, what w has received must be thrown away.
// The archive holds the cluster's secrets.
func (c *Client) SaveSnapshot(ctx context.Context, w io.Writer, opts ...sdk.Option) error {
	if w == nil {
		return transport.Invalid("the writer for the snapshot is nil")
	}
	if err := c.holdStream(ctx, opts); err != nil {
		return err
	}
	defer c.limits.release()
	var digest string
	note := option.OnHeader(func(_ int, header http.Header) { digest = header.Get("Digest") })
	archive, err := c.Snapshots.Save(ctx, option.With(opts, sdk.Option(note))...)
	if err != nil {
		return err
	}
	defer archive.Close()

	want, found := strings.CutPrefix(digest, "sha-256=")
	if !found {
		return errors.New("saving a snapshot: the reply has no SHA-256 in its Digest header, so it cannot be verified")
	}
	hash := sha256.New()
	size, err := io.Copy(io.MultiWriter(w, hash), archive)
	if err != nil {
		return fmt.Errorf("saving a snapshot: %w", err)
	}
	if got := base64.StdEncoding.EncodeToString(hash.Sum(nil)); got != want {
		return fmt.Errorf("saving a snapshot: it is damaged: its %d bytes have the SHA-256 %s, not %s", size, got, want)
	}
	return nil
}
