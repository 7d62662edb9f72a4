package lightning

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	tokenFileVariable = "LIGHTNING_AUTH_TOKEN_FILE"
	// basicScheme starts a token that is a whole Authorization header.
	basicScheme = "Basic "
)

// WithAPIKey signs in with a user's ID and API key. For a token, or a key that needs no ID, use [sdk.WithToken].
func WithAPIKey(userID, apiKey string) sdk.Option {
	userID, apiKey = option.Trim(userID), option.Trim(apiKey)
	switch {
	case userID == "" || apiKey == "":
		return refuse("a user ID and an API key are both needed")
	case strings.HasPrefix(apiKey, serviceAccountPrefix):
		return WithServiceAccountKey(apiKey)
	case strings.Contains(userID, ":") || !option.ValidHeaderValue(userID+apiKey):
		return refuse("the user ID holds a colon, or it or the API key a control character")
	}
	return sdk.WithToken(basicScheme + base64.StdEncoding.EncodeToString([]byte(userID+":"+apiKey)))
}

func refuse(problem string) sdk.Option {
	return sdk.Option(option.New(func(*option.Settings) error { return transport.Invalid("%s", problem) }))
}

// credentialsFromEnvironment fails if there are none now, though a token file is read again for each request.
func credentialsFromEnvironment() (sdk.Option, error) {
	_, path := option.Env(tokenFileVariable)
	token, err := readTokenFile(path)
	if err != nil {
		return sdk.Option{}, err
	}
	fixed, err := fixedCredentials()
	if path == "" || token == "" && err != nil {
		return fixed, err
	}
	return sdk.Option(option.New(func(s *option.Settings) error {
		fallback, missing := s.Token, err
		if missing == nil {
			missing = option.Apply(s, []sdk.Option{fixed})
			fallback = s.Token
		}
		s.Token = func(ctx context.Context, rejected string) (string, error) {
			if token, err := readTokenFile(path); token != "" || err != nil {
				return token, err
			}
			if missing != nil {
				return "", missing
			}
			return fallback(ctx, rejected)
		}
		return nil
	})), nil
}

// readTokenFile returns "" for a file that is missing or blank, as it is for a moment while it is replaced.
func readTokenFile(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	token, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err == nil {
		token, err = option.CleanToken(token)
	}
	if err != nil {
		return "", transport.Invalid("%s: %w", tokenFileVariable, err)
	}
	return token, nil
}

// login is what the environment or the credentials file holds.
type login struct {
	Token  string `json:"auth_token"`
	UserID string `json:"user_id"`
	APIKey string `json:"api_key"`
}

func (l login) option() (_ sdk.Option, found bool) {
	token, userID, apiKey := option.Trim(l.Token), option.Trim(l.UserID), option.Trim(l.APIKey)
	if token == "" && userID != "" && apiKey != "" {
		return WithAPIKey(userID, apiKey), true
	}
	return sdk.WithToken(cmp.Or(token, apiKey)), token != "" || apiKey != ""
}

func fixedCredentials() (sdk.Option, error) {
	var saved login
	tokenName, token := option.Env("LIGHTNING_AUTH_TOKEN")
	keyName, key := option.Env("LIGHTNING_API_KEY")
	_, userID := option.Env("LIGHTNING_USER_ID")
	if credentials, found := (login{token, userID, key}).option(); found {
		return option.Named(cmp.Or(tokenName, keyName), credentials), nil
	}

	_, path := option.Env("LIGHTNING_CREDENTIAL_PATH")
	path = cmp.Or(path, "~/.lightning/credentials.json")
	text, err := readText(path)
	if err == nil && text != "" && codec.Unmarshal([]byte(text), &saved) != nil {
		// The decoder's own error could quote a credential.
		err = errors.New(`it is not a JSON object with the strings "auth_token", or "user_id" and "api_key"`)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return sdk.Option{}, transport.Invalid("credentials file %s: %w", path, err)
	}
	if credentials, found := saved.option(); found {
		return option.Named(path, credentials), nil
	}
	return sdk.Option{}, noCredentials(path, err == nil)
}

func noCredentials(path string, exists bool) error {
	reason := path + " does not exist"
	if exists {
		reason = path + " has no auth_token or api_key"
	}
	if _, tokenFile := option.Env(tokenFileVariable); tokenFile != "" {
		reason = tokenFile + " is missing or blank, and " + reason
	}
	return fmt.Errorf("%w: no credentials: set LIGHTNING_API_KEY (with LIGHTNING_USER_ID for a user's key), "+
		"LIGHTNING_AUTH_TOKEN or %s, or pass sdk.WithToken (%s)", sdk.ErrUnauthorized, tokenFileVariable, reason)
}
