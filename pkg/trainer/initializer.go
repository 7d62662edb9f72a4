package trainer

import (
	"errors"
	"log/slog"
	"maps"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// An Initializer says what to fetch before training, from Hugging Face or from S3.
//
// AccessToken and SecretAccessKey are stored in the TrainJob, where everyone who may read jobs can see
// them, as can a log that you write the TrainJob to. SecretName avoids that.
type Initializer struct {
	// URI is the source, as in "hf://owner/name" or "s3://bucket/prefix".
	URI string
	// IgnorePatterns names files to skip, as in "*.msgpack".
	IgnorePatterns []string
	// SecretName names a Secret in the job's namespace. Its keys become variables of the download:
	// ACCESS_TOKEN for Hugging Face, or ACCESS_KEY_ID and SECRET_ACCESS_KEY for S3.
	SecretName string

	// AccessToken opens private and gated repositories on Hugging Face.
	AccessToken sdk.Secret

	// Endpoint, Region, RoleARN and AccessKeyID are settings for S3.
	Endpoint, Region, RoleARN, AccessKeyID string
	// SecretAccessKey goes with AccessKeyID.
	SecretAccessKey sdk.Secret

	// Env holds further variables, such as those of a cache:// source.
	Env map[string]string

	_ [0]func()
}

// LogValue returns i with its secrets redacted.
func (i Initializer) LogValue() slog.Value { return codec.LogValue(&i) }

func (i *Initializer) env() ([]trainerapi.EnvVar, error) {
	scheme, location, _ := strings.Cut(i.URI, "://")
	switch {
	case scheme == "" || location == "":
		return nil, errors.New("the URI must look like hf://owner/name or s3://bucket/prefix")
	case scheme == "hf" && !strings.Contains(strings.Trim(location, "/"), "/"):
		return nil, errors.New("a Hugging Face URI needs both parts of hf://owner/name")
	case scheme != "hf" && i.AccessToken != "":
		return nil, errors.New("AccessToken is only for an hf:// URI")
	case scheme != "s3" && i.Endpoint+i.Region+i.RoleARN+i.AccessKeyID+string(i.SecretAccessKey) != "":
		return nil, errors.New("the S3 settings are only for an s3:// URI")
	}
	values := map[string]string{
		"IGNORE_PATTERNS":   strings.Join(i.IgnorePatterns, ","),
		"ACCESS_TOKEN":      strings.TrimSpace(string(i.AccessToken)),
		"ENDPOINT":          i.Endpoint,
		"REGION":            i.Region,
		"ROLE_ARN":          i.RoleARN,
		"ACCESS_KEY_ID":     i.AccessKeyID,
		"SECRET_ACCESS_KEY": strings.TrimSpace(string(i.SecretAccessKey)),
	}
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	maps.Copy(values, i.Env)
	return envVars(values)
}

func (i *Initializer) secretRef() *trainerapi.LocalObjectReference {
	if i.SecretName == "" {
		return nil
	}
	return &trainerapi.LocalObjectReference{Name: i.SecretName}
}
