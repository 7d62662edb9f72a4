package main

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"strings"

	peernomad "github.com/hashicorp/nomad/api"

	"github.com/computekit/computekit/gen/nomadapi"
)

const (
	// frameSize is the most that an agent puts in one frame.
	frameSize    = 64 << 10
	logSize      = 1_000_000_000 / frameSize * frameSize
	logAllocID   = "5b1c0e1a-0000-4000-8000-000000000001"
	logRoute     = "/v1/client/fs/logs/" + logAllocID
	runningAlloc = `{"ID":"` + logAllocID + `","Name":"etl.load[0]","Namespace":"default","TaskGroup":"load",
		"ClientStatus":"running","TaskStates":{"run":{"State":"running","StartedAt":"2026-01-02T03:04:05Z"}},
		"Job":{"ID":"etl","TaskGroups":[{"Name":"load","Tasks":[{"Name":"run"}]}]}}`
)

// handleLog serves a task that has written its log and runs on.
func handleLog(mux *http.ServeMux) {
	mux.HandleFunc("GET /v1/allocation/"+logAllocID, func(w http.ResponseWriter, r *http.Request) {
		if requestedIndex(r) > 0 {
			<-r.Context().Done()
			return
		}
		setHeaders(w)
		_, _ = io.WriteString(w, runningAlloc)
	})
	text := strings.Repeat("step 004096 loss 0.73105 lr 3.0e-04 tokens/s 183211 grad 0.4193\n", frameSize/64)
	data := []byte(base64.StdEncoding.EncodeToString([]byte(text)))
	mux.HandleFunc("GET "+logRoute, func(w http.ResponseWriter, r *http.Request) {
		for offset := frameSize; offset <= logSize && r.Context().Err() == nil; offset += frameSize {
			fmt.Fprintf(w, `{"Data":"%s","File":"alloc/logs/run.stdout.0","Offset":%d}`, data, offset)
		}
		if r.FormValue("follow") == "true" {
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}
	})
}

// followLog returns the log's checksum, by which the two sides are compared.
func (c *clients) followLog(ctx context.Context) (any, error) {
	log, err := c.nomad.FollowTaskLogs(ctx, logAllocID, "run", nomadapi.LogTypeStdout)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	sum := crc32.NewIEEE()
	_, err = io.CopyN(sum, log, logSize)
	return sum.Sum32(), err
}

func (c *clients) peerFollowLog(ctx context.Context) (any, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	query := new(peernomad.QueryOptions).WithContext(ctx)
	allocation, _, err := c.peerNomad.Allocations().Info(logAllocID, query)
	if err != nil {
		return nil, err
	}
	frames, failures := c.peerNomad.AllocFS().Logs(allocation, true, "run", "stdout", "start", 0, ctx.Done(), query)
	sum := crc32.NewIEEE()
	for read := 0; read < logSize; {
		select {
		case err := <-failures:
			return nil, err
		case frame := <-frames:
			if frame == nil {
				return nil, errors.New("the log ended early")
			}
			_, _ = sum.Write(frame.Data)
			read += len(frame.Data)
		}
	}
	return sum.Sum32(), nil
}
