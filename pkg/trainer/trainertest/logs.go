package trainertest

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type logLine struct {
	time time.Time
	text string
}

func (s *Server) print(pod key, text string) {
	for line := range strings.Lines(text) {
		s.logs[pod] = append(s.logs[pod], logLine{time.Now().UTC(), strings.TrimSuffix(line, "\n") + "\n"})
	}
}

func (s *Server) serveLogs(r *sdktest.Request) sdktest.Reply {
	k, query := key{pods, r.PathValue("namespace"), r.PathValue("name")}, r.URL.Query()
	if s.store.objects[k] == nil {
		return notFound(k)
	}
	pod := convert[*api.Pod](s.store.objects[k])
	switch {
	case query.Get("container") == "" && len(pod.GetSpec().Containers) > 1:
		return badRequest(errors.New("the pod has several containers, so one must be named"))
	case pod.GetSpec().NodeName == "":
		return sdktest.Text(http.StatusNoContent, "")
	case pod.GetStatus().Phase == api.PodPhasePending:
		return badRequest(errors.New("the container is waiting to start"))
	case query.Get("previous") == "true":
		return badRequest(errors.New("the container has no previous run"))
	}
	since, _ := time.Parse(time.RFC3339, query.Get("sinceTime"))
	if seconds, err := strconv.Atoi(query.Get("sinceSeconds")); err == nil {
		since = time.Now().Add(-time.Duration(seconds) * time.Second)
	}
	sent := 0
	if tail, err := strconv.Atoi(query.Get("tailLines")); err == nil {
		sent = max(0, len(s.logs[k])-tail)
	}
	follow := query.Get("follow") == "true"
	return s.stream("text/plain", 0, func() (data []byte, done bool) {
		if follow && sent >= len(s.logs[k]) {
			s.advance(key{trainJobs, k.namespace, pod.GetMetadata().Labels[labelJobSet]})
		}
		for ; sent < len(s.logs[k]); sent++ {
			line := s.logs[k][sent]
			if line.time.Before(since) {
				continue
			}
			if query.Get("timestamps") == "true" {
				data = line.time.AppendFormat(data, "2006-01-02T15:04:05.000000000Z ")
			}
			data = append(data, line.text...)
		}
		return data, !follow || s.store.objects[k].text("status", "phase") != string(api.PodPhaseRunning)
	})
}
