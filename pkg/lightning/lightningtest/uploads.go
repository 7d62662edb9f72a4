package lightningtest

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// upload is a file on its way. One that is sent whole has a single part.
type upload struct {
	key     fileKey
	account string
	ofModel bool
	count   int
	parts   map[int][]byte
}

type blobRequest struct {
	CloudAccountID string `json:"cluster_id"`
	Blobs          []struct {
		Path        string `json:"path"`
		UploadID    string `json:"upload_id"`
		PartNumbers []int  `json:"part_numbers"`
		// Parts is a count when an upload begins, and a list when it is completed.
		Parts json.RawMessage `json:"parts"`
	} `json:"blobs"`
}

const maxParts = 10000

func (s *Server) signUpload(r *sdktest.Request) sdktest.Reply {
	request := fake.Body[blobRequest](r)
	var results []object
	for _, blob := range request.Blobs {
		key := keyOf(r, blob.Path)
		if key.studioID == "" && request.CloudAccountID == "" && strings.HasPrefix(strings.ToLower(key.path), "uploads/") {
			return fileError(http.StatusBadRequest, "this folder needs a ClusterID")
		}
		id, numbers := blob.UploadID, blob.PartNumbers
		if id == "" {
			count, _ := strconv.Atoi(string(blob.Parts))
			if count > maxParts {
				return fileError(http.StatusBadRequest, "too many parts")
			}
			id = s.newID("upload")
			s.uploads[id] = &upload{key: key, account: request.CloudAccountID, count: max(count, 1), parts: map[int][]byte{}}
			for number := range max(count, 1) {
				numbers = append(numbers, number+1)
			}
		}
		if s.uploads[id] == nil {
			return fileError(http.StatusNotFound, "no such upload")
		}
		results = append(results, s.signParts(id, numbers))
	}
	return ok(object{"results": results})
}

func (s *Server) signParts(id string, numbers []int) object {
	var urls []object
	for _, number := range numbers {
		urls = append(urls, object{
			"url":     s.sign("/parts", "upload", id, "part", strconv.Itoa(number)),
			"headers": object{signedHeader: id}, "part_number": number,
		})
	}
	u := s.uploads[id]
	result := object{"path": u.key.path, "urls": urls, "complete_required": u.needsCompletion()}
	if u.count > 1 {
		result["upload_id"] = id
	}
	return result
}

func (u *upload) needsCompletion() bool { return u.count > 1 || u.ofModel || u.key.studioID != "" }

func (s *Server) completeUpload(r *sdktest.Request) sdktest.Reply {
	for _, blob := range fake.Body[blobRequest](r).Blobs {
		id := blob.UploadID
		for candidate, u := range s.uploads {
			if blob.UploadID == "" && u.key == keyOf(r, blob.Path) && u.count == 1 && len(u.parts) == 1 {
				id = candidate
			}
		}
		u := s.uploads[id]
		if u == nil {
			return fileError(http.StatusNotFound, "no such upload")
		}
		if u.count > 1 && !u.isListedIn(blob.Parts) {
			return fileError(http.StatusBadRequest, "the parts do not match those that were uploaded")
		}
		s.store(id)
	}
	return done()
}

func (u *upload) isListedIn(list json.RawMessage) bool {
	var parts []struct {
		Number int    `json:"part_number"`
		ETag   string `json:"etag"`
	}
	if json.Unmarshal(list, &parts) != nil || len(parts) != u.count {
		return false
	}
	for i, part := range parts {
		if content, found := u.parts[i+1]; !found || part.Number != i+1 || part.ETag != etag(content) {
			return false
		}
	}
	return true
}

func (s *Server) store(id string) {
	u := s.uploads[id]
	pieces := make([][]byte, u.count)
	for i := range pieces {
		pieces[i] = u.parts[i+1]
	}
	s.put(u.key, u.account, bytes.Join(pieces, nil))
	delete(s.uploads, id)
}
