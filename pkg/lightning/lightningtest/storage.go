package lightningtest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"time"
)

// signedHeader stands for the headers that a signature covers, which an upload has to send.
const signedHeader = "X-Storage-Upload"

// ExpireURLs makes storage refuse every URL that has been signed so far.
func (s *Server) ExpireURLs() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.signature++
}

// sign returns a storage URL whose query holds the given names and values.
func (s *Server) sign(path string, pairs ...string) string {
	query := url.Values{"signature": {strconv.Itoa(s.signature)}}
	for i := 0; i < len(pairs); i += 2 {
		query.Set(pairs[i], pairs[i+1])
	}
	return s.storage.URL + path + "?" + query.Encode()
}

func (s *Server) signFile(key fileKey, account string) string {
	return s.sign("/files", "teamspace", key.teamspaceID, "studio", key.studioID, "path", key.path, "account", account)
}

func (s *Server) startStorage() {
	routes := http.NewServeMux()
	routes.HandleFunc("PUT /parts", s.putPart)
	routes.HandleFunc("GET /files", s.getFile)
	routes.HandleFunc("GET /logs", s.getLog)
	s.storage = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		signature := strconv.Itoa(s.signature)
		s.mu.Unlock()
		switch {
		case r.Header.Get("Authorization") != "":
			http.Error(w, "a signed URL takes no credentials", http.StatusBadRequest)
		case r.URL.Query().Get("signature") != signature:
			http.Error(w, "the signature has expired", http.StatusForbidden)
		default:
			routes.ServeHTTP(w, r)
		}
	}))
}

func etag(content []byte) string { return fmt.Sprintf(`"%x"`, sha256.Sum256(content)) }

func (s *Server) putPart(w http.ResponseWriter, r *http.Request) {
	if r.ContentLength < 0 {
		http.Error(w, "the length is missing", http.StatusLengthRequired)
		return
	}
	content, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	id := r.URL.Query().Get("upload")
	number, _ := strconv.Atoi(r.URL.Query().Get("part"))

	s.mu.Lock()
	defer s.mu.Unlock()
	u := s.uploads[id]
	if u == nil || !u.ofModel && r.Header.Get(signedHeader) != id {
		http.Error(w, "the signature does not match", http.StatusForbidden)
		return
	}
	u.parts[number] = content
	if !u.needsCompletion() {
		s.store(id)
	}
	w.Header().Set("ETag", etag(content))
}

func (s *Server) getFile(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	key := fileKey{query.Get("teamspace"), query.Get("studio"), query.Get("path")}
	s.mu.Lock()
	content, found := s.files[key].in(query.Get("account"))
	s.mu.Unlock()
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("ETag", etag(content))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func (s *Server) getLog(w http.ResponseWriter, r *http.Request) {
	var text bytes.Buffer
	s.mu.Lock()
	for _, line := range s.logs {
		if line.ResourceID == r.URL.Query().Get("job") {
			fmt.Fprintf(&text, "[%s] %s\n", line.Timestamp.Format(time.RFC3339Nano), line.Message)
		}
	}
	s.mu.Unlock()
	http.ServeContent(w, r, "log.txt", time.Time{}, bytes.NewReader(text.Bytes()))
}
