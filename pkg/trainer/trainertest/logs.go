package trainertest

import (
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type logLine struct {
	time time.Time
	text string
}

func (s *Server) print(pod key, text string) {
	for line := range strings.Lines(text) {
		s.logs[pod] = append(s.logs[pod], logLine{s.Now().UTC(), strings.TrimSuffix(line, "\n") + "\n"})
	}
}

func (s *Server) serveLogs(r *sdktest.Request) sdktest.Reply {
	k, query := key{pods, r.PathValue("namespace"), r.PathValue("name")}, r.URL.Query()
	if s.store.objects[k] == nil {
		return notFound(k)
	}
	pod := convert[*api.Pod](s.store.objects[k])
	if stream := query.Get("stream"); stream != "" && stream != "All" {
		fake.Unsupported(r, "the choice of the stream %s", stream)
	}
	containers := slices.Concat(pod.GetSpec().Containers, pod.GetSpec().InitContainers)
	named := func(c api.Container) bool { return c.Name == query.Get("container") }
	restarted := func(c api.ContainerStatus) bool { return c.LastState != nil }
	switch {
	case query.Has("container") && !slices.ContainsFunc(containers, named):
		return badRequest(errors.New("the pod has no such container"))
	case query.Get("container") == "" && len(pod.GetSpec().Containers) > 1:
		return badRequest(errors.New("the pod has several containers, so one must be named"))
	case pod.GetSpec().NodeName == "":
		return sdktest.Text(http.StatusNoContent, "")
	case pod.GetStatus().Phase == api.PodPhasePending:
		return badRequest(errors.New("the container is waiting to start"))
	case query.Get("previous") == "true" && !slices.ContainsFunc(pod.GetStatus().ContainerStatuses, restarted):
		return badRequest(errors.New("the container has no previous run"))
	}
	since, _ := time.Parse(time.RFC3339, query.Get("sinceTime"))
	if seconds, err := strconv.Atoi(query.Get("sinceSeconds")); err == nil {
		since = s.Now().Add(-time.Duration(seconds) * time.Second)
	}
	sent := 0
	if tail, err := strconv.Atoi(query.Get("tailLines")); err == nil {
		sent = max(0, len(s.logs[k])-tail)
	}
	follow, uid := query.Get("follow") == "true", pod.GetMetadata().UID
	left, _ := strconv.Atoi(query.Get("limitBytes"))
	return s.stream("text/plain", 0, func() (data []byte, done bool) {
		if follow && sent >= len(s.logs[k]) {
			s.advance(key{trainJobs, k.namespace, pod.GetMetadata().Labels[labelJobSet]})
			s.collect()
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
		if left > 0 && len(data) >= left {
			return data[:left], true
		}
		left -= len(data)
		return data, !follow || !isRunning(s.store.objects[k], uid)
	})
}

// isRunning reports whether a pod is still there, with a container that can add to its log.
func isRunning(o object, uid string) bool {
	if o == nil {
		return false
	}
	status := convert[*api.Pod](o).GetStatus()
	return o.text("metadata", "uid") == uid && status.Phase == api.PodPhaseRunning &&
		!slices.ContainsFunc(status.ContainerStatuses, func(c api.ContainerStatus) bool {
			return c.GetState().Waiting != nil
		})
}
