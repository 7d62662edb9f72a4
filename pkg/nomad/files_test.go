package nomad_test

import (
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestOpenFileResumes(t *testing.T) {
	fake, c := startFake(t)
	fake.AddFile("web", "notes", "0123456789")
	fake.Script("Files.Stream", frames(nomadapi.StreamFrame{Data: []byte("012")}),
		okText(`{"Data":"MzQ="}{"Da`))
	got, err := readAll(c.OpenFile(bounded(t), runningAllocation(t, c), "notes"))
	require.NoError(t, err)
	assert.Equal(t, "0123456789", got)
	assert.Equal(t, []string{"", "3", "5"}, queries(fake, "Files.Stream", "offset"))
}

func TestOpenFileNeverGivesAnErrorAsContent(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Files.Stat", okJSON(nomadapi.FileInfo{Size: 5})) // and then it is deleted
	got, err := readAll(c.OpenFile(bounded(t), runningAllocation(t, c), "notes"))
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.Empty(t, got)
}

func TestFollowFileReportsTruncationAndDeletion(t *testing.T) {
	fake, c := startFake(t)
	ctx, allocID := bounded(t), runningAllocation(t, c)
	fake.AddFile("web", "notes", "old")
	history := frames(
		nomadapi.StreamFrame{Data: []byte("old")},
		nomadapi.StreamFrame{Data: []byte("new"), FileEvent: "file truncated"},
		nomadapi.StreamFrame{FileEvent: "file deleted"},
	)
	fake.Script("Files.Stream", history, history)
	got, err := readAll(c.FollowFile(ctx, allocID, "notes"))
	require.ErrorIs(t, err, sdk.ErrExpired)
	assert.Equal(t, "old", got)

	got, err = readAll(c.FollowFile(ctx, allocID, "notes", nomad.WithGapHandler(func(error) {})))
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.Equal(t, "oldnew", got)
}

func TestFollowAgentLogsSaysWhenItBrokeOff(t *testing.T) {
	fake, c := startFake(t)
	line := func(text string) sdktest.Reply {
		return frames(nomadapi.StreamFrame{}, nomadapi.StreamFrame{Data: []byte(text)})
	}
	refusal := sdktest.Text(http.StatusBadRequest, "Unknown log level")
	fake.Script("Agent.StreamLog", refusal, line("a"), line("b"), sdktest.Disconnect(), line("c"), refusal)

	_, err := c.FollowAgentLogs(bounded(t), nil)
	require.ErrorIs(t, err, sdk.ErrInvalid)

	got, err := readAll(c.FollowAgentLogs(bounded(t), nil))
	require.ErrorIs(t, err, sdk.ErrExpired)
	assert.Equal(t, "a", got)

	gaps := 0
	got, err = readAll(c.FollowAgentLogs(bounded(t), nil, nomad.WithGapHandler(func(error) { gaps++ })))
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Equal(t, "bc", got)
	assert.Equal(t, 2, gaps)
}

func TestSaveSnapshotVerifiesTheDigest(t *testing.T) {
	fake, c := startFake(t)
	sum := sha256.Sum256([]byte("archive"))
	digest := "sha-256=" + base64.StdEncoding.EncodeToString(sum[:])
	fake.Script("Snapshots.Save",
		okText("archive").WithHeader("Digest", digest),
		okText("arch").WithHeader("Digest", digest), okText("archive"))

	var saved strings.Builder
	require.NoError(t, c.SaveSnapshot(bounded(t), &saved))
	assert.Equal(t, "archive", saved.String())
	assert.ErrorContains(t, c.SaveSnapshot(bounded(t), io.Discard), "damaged")
	assert.ErrorContains(t, c.SaveSnapshot(bounded(t), io.Discard), "cannot be verified")
}
