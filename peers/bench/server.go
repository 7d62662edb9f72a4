package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"embed"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Nomad's bodies are this project's recordings of a 1.11.3 agent. The other two are written to the specs.
//
//go:embed bodies
var bodies embed.FS

const (
	allocationCount = 5000
	trainJobCount   = 2000
	vmCount         = 2000
	eventCount      = 50000
)

// startServer runs the server as another process, so that its work is not counted.
func startServer(ctx context.Context) (url string, stop func(), err error) {
	self, err := os.Executable()
	if err != nil {
		return "", nil, err
	}
	server := exec.CommandContext(ctx, self, "-serve")
	server.Stderr = os.Stderr
	stdin, err := server.StdinPipe()
	if err != nil {
		return "", nil, err
	}
	stdout, err := server.StdoutPipe()
	if err != nil {
		return "", nil, err
	}
	if err := server.Start(); err != nil {
		return "", nil, err
	}
	url, err = bufio.NewReader(stdout).ReadString('\n')
	return strings.TrimSpace(url), func() { stdin.Close(); _ = server.Wait() }, err
}

func serveUntilStdinCloses(context.Context) error {
	server := httptest.NewServer(routes())
	defer server.Close()
	fmt.Println(server.URL)
	_, err := io.Copy(io.Discard, os.Stdin)
	return err
}

// routes compress where the real servers do: Nomad all but its event stream, and Kubernetes large replies.
func routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /v1/allocations", replay(true, func() string {
		return "[" + copies("allocation.json", allocationCount, ",") + "]"
	}))
	mux.Handle("GET /v1/job/etl", replay(true, func() string { return copies("job.json", 1, "") }))
	mux.Handle("PUT /v1/jobs", replay(true, func() string {
		return `{"EvalID":"0b9d6c4e-5f3a-4c1d-8e27-6a1f0c9b7d35","EvalCreateIndex":10,"JobModifyIndex":10,` +
			`"Warnings":"","Index":10,"LastContact":0,"KnownLeader":false,"NextToken":""}`
	}))
	mux.Handle("GET /v1/event/stream", replay(false, func() string {
		perCopy := strings.Count(copies("events.ndjson", 1, ""), `"Topic":`)
		return copies("events.ndjson", eventCount/perCopy+1, "\n") + "\n"
	}))
	mux.Handle("GET /apis/trainer.kubeflow.org/v1alpha1/namespaces/default/trainjobs", replay(true, func() string {
		return `{"apiVersion":"trainer.kubeflow.org/v1alpha1","items":[` + copies("trainjob.json", trainJobCount, ",") +
			`],"kind":"TrainJobList","metadata":{"continue":"","resourceVersion":"9000"}}`
	}))
	mux.Handle("GET /v1/core/virtual-machines", replay(false, func() string {
		return `{"status":true,"message":"Listed","page":null,"page_size":null,"count":2000,"instances":[` +
			copies("vm.json", vmCount, ",") + "]}"
	}))
	mux.HandleFunc("GET /v1/jobs", serveJobPage)
	handleLog(mux)
	new(timedJobs).handle(mux)
	return mux
}

func replay(compress bool, build func() string) http.HandlerFunc {
	plain := sync.OnceValue(func() []byte { return []byte(build()) })
	zipped := sync.OnceValue(func() []byte {
		var out bytes.Buffer
		zipper := gzip.NewWriter(&out)
		_, _ = zipper.Write(plain())
		_ = zipper.Close()
		return out.Bytes()
	})
	return func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		setHeaders(w)
		body := plain()
		if compress && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			body = zipped()
		}
		_, _ = w.Write(body)
	}
}

func setHeaders(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Nomad-Index", "10")
	w.Header().Set("X-Nomad-KnownLeader", "true")
	w.Header().Set("X-Nomad-LastContact", "0")
}

var placeholder = regexp.MustCompile(`\{\{\w+\}\}`)

// copies repeats a body with other ids each time, so that neither gzip nor a string cache has it too easy.
func copies(name string, count int, separator string) string {
	template, err := bodies.ReadFile("bodies/" + name)
	if err != nil {
		panic(err)
	}
	text := strings.TrimSpace(string(template))
	literals, placeholders := placeholder.Split(text, -1), placeholder.FindAllString(text, -1)
	random := rand.New(rand.NewPCG(1, 2))

	var out strings.Builder
	for n := 1; n <= count; n++ {
		for i, kind := range placeholders {
			out.WriteString(literals[i])
			switch kind {
			case "{{uuid}}":
				digits := fmt.Sprintf("%016x%016x", random.Uint64(), random.Uint64())
				out.WriteString(strings.Join([]string{digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]}, "-"))
			case "{{small}}":
				out.WriteString(strconv.Itoa(1 + n%250))
			default:
				out.WriteString(strconv.Itoa(n))
			}
		}
		out.WriteString(literals[len(placeholders)])
		if n < count {
			out.WriteString(separator)
		}
	}
	return out.String()
}

// serveJobPage lists as many jobs as the parameter total says, after the delay in the parameter latency.
func serveJobPage(w http.ResponseWriter, r *http.Request) {
	number := func(name string) int {
		n, _ := strconv.Atoi(r.URL.Query().Get(name))
		return n
	}
	latency, _ := time.ParseDuration(r.URL.Query().Get("latency"))
	time.Sleep(latency)

	from := number("next_token")
	to := min(from+number("per_page"), number("total"))
	setHeaders(w)
	if to < number("total") {
		w.Header().Set("X-Nomad-NextToken", strconv.Itoa(to))
	}
	const stub = `{"ID":"etl-%07d","Name":"etl-%07[1]d","Namespace":"default","Datacenters":["dc1"],"Type":"batch",` +
		`"Priority":50,"Status":"dead","CreateIndex":%[1]d,"ModifyIndex":%[1]d,"SubmitTime":1798173738134098197}`
	stubs := make([]string, 0, to-from)
	for n := from; n < to; n++ {
		stubs = append(stubs, fmt.Sprintf(stub, n))
	}
	fmt.Fprintf(w, "[%s]", strings.Join(stubs, ","))
}
