package sdk_test

import (
	"encoding/json"
	"fmt"
	"log"
	"log/slog"
	"os"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
)

func ExampleLogValue() {
	withoutTime := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return attr
	}
	logger := slog.New(slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: withoutTime}))
	tokens := []nomadapi.ACLToken{{Name: "ci", SecretID: "open sesame"}}

	logger.Info("created", "token", tokens[0])
	logger.Info("listed", "tokens", sdk.LogValue(tokens))
	// Output:
	// {"level":"INFO","msg":"created","token":{"SecretID":"[redacted]","Name":"ci"}}
	// {"level":"INFO","msg":"listed","tokens":[{"SecretID":"[redacted]","Name":"ci"}]}
}

// A struct of your own holds a model in a named field, since embedding would promote the model's methods.
func ExampleUnmarshal_ownStruct() {
	type record struct {
		Job   nomadapi.Job
		Owner string
	}

	data, err := json.Marshal(record{Job: nomadapi.Job{ID: "etl"}, Owner: "ada"})
	if err != nil {
		log.Fatal(err)
	}
	var stored record
	err = sdk.Unmarshal(data, &stored)
	fmt.Println(stored.Job.ID, stored.Owner, err)
	// Output: etl ada <nil>
}
