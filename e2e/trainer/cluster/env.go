//go:build e2e

package cluster

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"regexp"

	api "github.com/computekit/computekit/gen/trainerapi"
)

// An environment holds a container's variables.
type environment map[string]string

// env resolves the variables in order, so that a value can refer only to earlier ones.
func (p *pod) env(ctx context.Context) (environment, error) {
	env := environment{}
	for _, variable := range p.container.Env {
		switch from := variable.GetValueFrom(); {
		case from.FieldRef != nil:
			env[variable.Name] = p.field(from.FieldRef.FieldPath)
		case from.SecretKeyRef != nil:
			value, err := p.secret(ctx, from.SecretKeyRef)
			if err == nil {
				env[variable.Name] = value
			} else if !from.SecretKeyRef.GetOptional() {
				return nil, err
			}
		default:
			env[variable.Name] = env.expand(variable.Value)
		}
	}
	return env, nil
}

func (p *pod) field(path string) string {
	meta := p.Metadata
	fields := map[string]string{
		"metadata.name": meta.Name, "metadata.namespace": meta.Namespace, "metadata.uid": meta.UID,
		"spec.nodeName": nodeName, "status.podIP": "127.0.0.1", "status.hostIP": "127.0.0.1",
	}
	for name, value := range meta.Labels {
		fields["metadata.labels['"+name+"']"] = value
	}
	for name, value := range meta.Annotations {
		fields["metadata.annotations['"+name+"']"] = value
	}
	return fields[path]
}

func (p *pod) secret(ctx context.Context, ref *api.SecretKeySelector) (string, error) {
	secret, err := p.kubelet.client.Secrets.Get(ctx, p.Metadata.Namespace, ref.Name)
	if err != nil {
		return "", err
	}
	encoded, found := secret.Data[ref.Key]
	if !found {
		return "", fmt.Errorf("the Secret %s has no key %s", ref.Name, ref.Key)
	}
	value, err := base64.StdEncoding.DecodeString(string(encoded))
	return string(value), err
}

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// expand follows Kubernetes: $$ is one dollar, and $(NAME) is the variable, or stays as it is if there is none.
func (e environment) expand(text string) string {
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		if value, found := e[match[2:len(match)-1]]; found {
			return value
		}
		return match
	})
}

// list adds the test's PATH, in place of the image's.
func (e environment) list() []string {
	list := []string{"PATH=" + os.Getenv("PATH")}
	for name, value := range e {
		list = append(list, name+"="+value)
	}
	return list
}
