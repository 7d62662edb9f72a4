package generate_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/specctl/generate/testdata/sampleapi"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestTheBasePathAndTheKeyComeFromTheSpec(t *testing.T) {
	requests := make(chan *http.Request, 1)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { requests <- r }))
	defer server.Close()
	for suffix, want := range map[string]string{"": "/api", "/": "/api", "/api": "/api", "/proxy/": "/proxy"} {
		client, err := transport.New(transport.Platform{},
			[]sdk.Option{sdk.WithBaseURL(server.URL + suffix), sdk.WithToken("t0ken")})
		require.NoError(t, err)
		require.NoError(t, sampleapi.New(client).Disks.Find(t.Context(), nil))
		request := <-requests
		assert.Equal(t, want+"/v1/disks", request.RequestURI)
		assert.Equal(t, "t0ken", request.Header.Get("X-Key"))
		assert.Empty(t, request.Header.Get("Authorization"))
	}
}

func TestParameterStyles(t *testing.T) {
	c := connect(t, func(_ http.ResponseWriter, r *http.Request) {
		assert.Equal(t, url.Values{
			"filter[name]": {"a&b=c"}, "filter[source][kind]": {"blank"}, "filter[source][Size]": {"1000000"},
			"ids": {"1|2"}, "words": {"x+ y;"}, "k&1": {"%41"}, "where": {`{"n":[1]}`},
		}, r.URL.Query())
		assert.Equal(t, []string{"a,b"}, r.Header["X-Zones"])
		assert.Equal(t, []string{"rack=r 1,row=2"}, r.Header["X-Near"])
	})
	require.NoError(t, c.Disks.Find(t.Context(), &sampleapi.DisksFindParams{
		Zones:  []string{"a", "b"},
		Near:   sampleapi.Labels{"rack": "r 1", "row": "2"},
		Filter: &sampleapi.Disk{Name: "a&b=c", Source: &sampleapi.Source{Blank: &sampleapi.BlankSource{Size: 1e6}}},
		IDs:    []int{1, 2},
		Words:  []string{"x+", "y;"},
		Labels: sampleapi.Labels{"k&1": "%41"},
		Where:  map[string]any{"n": []int{1}},
	}))
}

func TestZeroAndNullCanBeSent(t *testing.T) {
	const create = "POST /v1/jobs?validation=Strict application/json "
	c := expect(t,
		exchange{request: create + `{"Bytes":"0","Count":0,"Grace":"0s","Index":7,"Labels":{},"Meta":null,"Payload":"",` +
			`"Restarts":[],"Submitted":0,"Timeout":0,"id":"","parent":{"Price":0,"id":"","parent":null,"role":"worker"},` +
			`"role":""}`},
		exchange{request: `POST /v1/disks application/json {"Targets":[7,{"Size":0,"kind":"blank"}],"name":""}`, status: 204},
		exchange{request: "GET /v1/disks?grace=0&ids="},
		exchange{request: "POST /v1/jobs/a/stop application/json {}"},
	)
	job := &sampleapi.Job{Index: 7, Meta: map[string]any{"a": 1}, Parent: &sampleapi.Job{}}
	zero := sdk.WithZero(&job.Bytes, &job.Count, &job.Grace, &job.Index, &job.Labels, &job.Payload, &job.Restarts,
		&job.Submitted, &job.Timeout, &job.Role, &job.Parent.Price)
	_, err := c.Jobs.Create(t.Context(), job, nil, zero, sdk.WithNull(&job.Meta))
	require.NoError(t, err)

	blank := &sampleapi.BlankSource{}
	disk := &sampleapi.Disk{Targets: []sampleapi.Target{{Slot: new(7)}, {Source: &sampleapi.Source{Blank: blank}}}}
	_, err = c.Disks.Create(t.Context(), disk, sdk.WithZero(&blank.Size))
	require.NoError(t, err)

	params := &sampleapi.DisksFindParams{}
	require.NoError(t, c.Disks.Find(t.Context(), params, sdk.WithZero(&params.Grace, &params.IDs)))
	require.NoError(t, c.Jobs.Stop(t.Context(), "a", zero), "a workflow's later calls get the same options")

	for want, opt := range map[string]sdk.Option{
		"points to no field": sdk.WithZero(new(0)),
		"takes pointers":     sdk.WithNull(job.Index),
	} {
		_, err = c.Jobs.Create(t.Context(), job, nil, opt)
		require.ErrorIs(t, err, sdk.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
	assert.ErrorContains(t, c.Disks.Find(t.Context(), params, sdk.WithNull(&params.Grace)), "cannot be null")
}

func TestAURLEncodedForm(t *testing.T) {
	c := expect(t, exchange{
		request: "POST /v1/token application/x-www-form-urlencoded Disks=1&Disks=2&Renew=false&code=hunter2%26&scope=a+b",
		status:  http.StatusForbidden, reply: "no hunter2& here",
	})
	grant := &sampleapi.Grant{Code: "hunter2&", Scopes: []string{"a", "b"}, Disks: []int{1, 2}}
	err := c.Disks.Grant(t.Context(), grant, sdk.WithZero(&grant.Renew))
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.NotContains(t, err.Error(), "hunter2")
}

func readParts(t *testing.T, r *http.Request) (parts []string) {
	reader, err := r.MultipartReader()
	for err == nil {
		part, err := reader.NextPart()
		if err != nil {
			assert.ErrorIs(t, err, io.EOF)
			return parts
		}
		content, _ := io.ReadAll(part)
		parts = append(parts,
			strings.Join([]string{part.FormName(), part.FileName(), part.Header.Get("Content-Type"), string(content)}, "|"))
	}
	assert.NoError(t, err)
	return nil
}

func TestMultipartIsRetriedOnlyIfItsFilesCanBeReadAgain(t *testing.T) {
	image := strings.Repeat("0123456789", 10_000)
	for name, c := range map[string]struct {
		content  io.Reader
		attempts int32
	}{"file": {strings.NewReader(image), 2}, "pipe": {iotest.HalfReader(strings.NewReader(image)), 1}} {
		t.Run(name, func(t *testing.T) {
			var attempts atomic.Int32
			client := connect(t, func(w http.ResponseWriter, r *http.Request) {
				assert.Equal(t, c.attempts > 1, r.ContentLength > 0)
				assert.Equal(t, []string{
					"Notes|||a", "Notes|||b", `Owner||application/json|{"name":"me"}`,
					`image|a"b.img|application/x-qcow2|` + image, "Attachments|Attachments|text/plain|",
				}, readParts(t, r))
				if attempts.Add(1) == 1 {
					w.WriteHeader(http.StatusServiceUnavailable)
				}
			})
			err := client.Disks.Import(t.Context(), &sampleapi.Upload{
				Image:       sdk.File{Name: `a"b.img`, Content: c.content},
				Attachments: []sdk.File{{ContentType: "text/plain", Content: strings.NewReader("")}},
				Notes:       []string{"a", "b"},
				Owner:       &sampleapi.Named{Name: "me"},
			})
			assert.Equal(t, c.attempts == 1, err != nil, err)
			assert.Equal(t, c.attempts, attempts.Load())
		})
	}
}

func TestAMissingFileIsRefused(t *testing.T) {
	c := expect(t)
	assert.ErrorContains(t, c.Disks.Import(t.Context(), &sampleapi.Upload{}), "Image is required")
	assert.ErrorContains(t, c.Disks.Import(t.Context(), &sampleapi.Upload{Image: sdk.File{Name: "a"}}), "no Content")
}
