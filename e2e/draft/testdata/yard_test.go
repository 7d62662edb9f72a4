package draftapi

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

func connect(t *testing.T, handler http.HandlerFunc) *BoatsService {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, err := transport.New(transport.Platform{}, []sdk.Option{sdk.WithBaseURL(server.URL), sdk.WithToken("ahoy")})
	require.NoError(t, err)
	return New(client).Boats
}

// expect answers one request, which must have this unescaped target and this body.
func expect(t *testing.T, target, body string, status int, reply string) *BoatsService {
	return connect(t, func(w http.ResponseWriter, r *http.Request) {
		sent, _ := io.ReadAll(r.Body)
		got, _ := url.QueryUnescape(r.RequestURI)
		assert.Equal(t, target, got)
		assert.Equal(t, "ahoy", r.Header.Get("X-Yard-Pass"))
		if strings.HasPrefix(body, "{") {
			assert.JSONEq(t, body, string(sent))
		} else {
			assert.Equal(t, body, string(sent))
		}
		if strings.HasPrefix(reply, "data:") {
			w.Header().Set("Content-Type", "text/event-stream")
		}
		w.WriteHeader(status)
		fmt.Fprint(w, reply)
	})
}

func TestZeroAndNullAreSentAndNoContentIsSuccess(t *testing.T) {
	boats := expect(t, "/v3/boats/ark?delay=0", `{"afloat": false, "crew": 0, "owner": null}`, 204, "")
	_, err := boats.Update(t.Context(), "ark", &UpdateBoatRequest{Afloat: new(false), Crew: new(0)},
		&BoatsUpdateParams{Delay: new(0)})
	require.NoError(t, err)
}

func TestASecretIsSentButNotPrinted(t *testing.T) {
	body := &UpdateBoatRequest{Owner: new("Noah"), LockPassword: "rainbow"}
	boats := expect(t, "/v3/boats/ark", `{"owner": "Noah", "lock_password": "rainbow"}`, 200, `{"name": "ark"}`)
	boat, err := boats.Update(t.Context(), "ark", body, nil)
	require.NoError(t, err)
	assert.Equal(t, "ark", boat.Name)
	assert.NotContains(t, fmt.Sprintf("%+v", body), "rainbow")
}

func TestUnionsAndSeveralResults(t *testing.T) {
	const wire = `{"name": "ark", "drive": {"kind": "v1.Sail", "area": 9}, "mooring": {"quay": "north", "nights": 40}}`
	boat := &Boat{
		Name: "ark", Drive: &Drive{Sail: &Sail{Area: new(9.0)}},
		Mooring: &Mooring{Quay: &MooringQuay{Quay: "north", Nights: 40}},
	}
	result, err := expect(t, "/v3/boats", wire, 202, `{"ticket": 7}`).Create(t.Context(), boat)
	require.NoError(t, err)
	assert.Equal(t, 7, result.Accepted.Ticket)

	const reply = `{"name": "ark", "drive": {"kind": "motor", "watts": 5}, "mooring": {"anchor": true}}`
	result, err = expect(t, "/v3/boats", wire, 201, reply).Create(t.Context(), boat)
	require.NoError(t, err)
	assert.Equal(t, 5, result.Created.Drive.Motor.GetWatts())
	unknown, err := json.Marshal(result.Created.Mooring)
	require.NoError(t, err)
	assert.JSONEq(t, `{"anchor": true}`, string(unknown))
}

func TestParameterStyles(t *testing.T) {
	params := &BoatsListParams{Sails: []string{"jib", "main"}, Where: &ListBoatWhere{Berth: new(0)}}
	_, err := expect(t, "/v3/boats?sails=jib|main&where[berth]=0", "", 200, "{}").List(t.Context(), params)
	require.NoError(t, err)
}

func TestPages(t *testing.T) {
	boats := connect(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, map[string]string{
			"": `{"boats": [{"name": "ark"}], "next_page_token": "2"}`, "2": `{"boats": [{"name": "raft"}]}`,
		}[r.FormValue("page_token")])
	})
	var names []string
	for boat, err := range boats.All(t.Context(), nil) {
		require.NoError(t, err)
		names = append(names, boat.Name)
	}
	assert.Equal(t, []string{"ark", "raft"}, names)
}

func TestEvents(t *testing.T) {
	var heard []string
	for event, err := range expect(t, "/v3/boats/radio", "", 200, "data: may\n\ndata: day\n\n").Hear(t.Context()) {
		require.NoError(t, err)
		heard = append(heard, event.Data)
	}
	for event, err := range expect(t, "/v3/boats/log", "", 200, "data: {\"name\": \"ark\"}\n\n").Watch(t.Context()) {
		require.NoError(t, err)
		heard = append(heard, event.Data.Name)
	}
	assert.Equal(t, []string{"may", "day", "ark"}, heard)
}

func TestForms(t *testing.T) {
	boats := expect(t, "/v3/boats/claims", "code=a%26b", 204, "")
	require.NoError(t, boats.Claim(t.Context(), &ClaimBoatRequest{Code: "a&b"}))

	boats = connect(t, func(w http.ResponseWriter, r *http.Request) {
		if file, header, err := r.FormFile("photo"); assert.NoError(t, err) {
			data, _ := io.ReadAll(file)
			assert.Equal(t, []string{"pixels", "ark.png", "image/png", "At sea"},
				[]string{string(data), header.Filename, header.Header.Get("Content-Type"), r.FormValue("caption")})
		}
		w.WriteHeader(http.StatusNoContent)
	})
	photo := sdk.File{Name: "ark.png", Content: strings.NewReader("pixels")}
	require.NoError(t, boats.Photograph(t.Context(), &PhotographBoatRequest{Caption: "At sea", Photo: photo}))
}
