// Package naming proposes Go names for what upstream adds. A maintainer can change one until it is released.
package naming

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/specctl/spec"
)

const initialismList = `ACL AI AMI API ARN ASCII AWS CA CAS CIDR CLI CORS CPU CSI CSV CUDA DB DNS EBS EC2 ECR EFS EKS
	EOF FQDN FS GB GCP GCS GID GiB GPU GRPC GUID HPA HTML HTTP HTTPS IAM ID IDE IO IOPS IP IPC IPv4 IPv6 ISCSI JSON JWKS
	JWT KB KMS LLM MB MFA MHz MiB ML MPI NFS NVLink OAuth OIDC OS PID QPS RAM RBAC RPC S3 SDK SHA SKU SLA SMTP SQL SSD
	SSH SSL SSO TCP TLS TPU TTL TTY UDP UI UID URI URL USD UTC UTF8 UUID VAT VM VNC VPC XML YAML`

var initialisms = func() map[string]string {
	known := map[string]string{}
	for word := range strings.FieldsSeq(initialismList) {
		known[strings.ToLower(word)] = word
	}
	return known
}()

var (
	chunk = regexp.MustCompile(`[A-Za-z0-9]+`)
	word  = regexp.MustCompile(`^(?:IPv[46]|[GMK]iB|[A-Z]{2,}s\b|[A-Z]?[a-z]+[0-9]*|[A-Z]+[0-9]*|[0-9]+[a-z]*)`)
)

// Words cuts a name in any style into words, each spelled as it would be inside a Go name.
func Words(name string) []string {
	var words []string
	for _, rest := range chunk.FindAllString(name, -1) {
		allCaps := rest == strings.ToUpper(rest) && (rest != name || len(rest) > 1)
		for rest != "" {
			next := word.FindString(rest)
			if after := rest[len(next):]; len(next) > 1 && isUpper(next[len(next)-1]) && after != "" && isLower(after[0]) {
				if after[0] == 's' && len(after) > 1 && !isLower(after[1]) {
					next += "s" // IDsByName
				} else {
					next = next[:len(next)-1] // HTTPServer
				}
			}
			words, rest = append(words, spell(next, allCaps)), rest[len(next):]
		}
	}
	return words
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func spell(word string, allCaps bool) string {
	lower := strings.ToLower(word)
	for _, stem := range []string{lower, strings.TrimSuffix(lower, "s"), strings.TrimRight(lower, "0123456789")} {
		if known, ok := initialisms[stem]; ok {
			return known + lower[len(stem):]
		}
	}
	if allCaps {
		word = lower
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// Exported returns an exported Go name: "gpu_ids" gives "GPUIDs".
func Exported(name string) string { return join(Words(name)) }

func join(words []string) string {
	switch name := strings.Join(words, ""); {
	case name == "":
		return "Value"
	case !isUpper(name[0]):
		return "N" + name
	default:
		return name
	}
}

// Argument returns a name for a path parameter: "vm_id" gives "vmID".
func Argument(name string) string {
	name, _, _ = strings.Cut(name, "=")
	words := Words(name)
	if len(words) == 0 || !isUpper(words[0][0]) {
		words = slices.Insert(words, 0, "Value")
	}
	argument := strings.ToLower(words[0]) + strings.Join(words[1:], "")
	if spec.IsReservedArgument(argument) {
		return argument + "Name"
	}
	return argument
}

// Free returns the first candidate that is not taken, or else the first with a version such as "V2" after it.
func Free(taken func(string) bool, candidates ...string) string {
	if i := slices.IndexFunc(candidates, func(name string) bool { return !taken(name) }); i >= 0 {
		return candidates[i]
	}
	for version := 2; ; version++ {
		if name := candidates[0] + "V" + strconv.Itoa(version); !taken(name) {
			return name
		}
	}
}

// Singular returns the singular of a name that ends in a regular plural.
func Singular(name string) string {
	switch {
	case strings.HasSuffix(name, "ies"):
		return strings.TrimSuffix(name, "ies") + "y"
	case strings.HasSuffix(name, "sses"), strings.HasSuffix(name, "tuses"),
		strings.HasSuffix(name, "xes"), strings.HasSuffix(name, "ches"):
		return strings.TrimSuffix(name, "es")
	case strings.HasSuffix(name, "ss"), strings.HasSuffix(name, "us"):
		return name
	}
	return strings.TrimSuffix(name, "s")
}

func plural(name string) string {
	switch {
	case strings.HasSuffix(name, "s"), strings.HasSuffix(name, "ing"),
		strings.HasSuffix(name, "Auth"), strings.HasSuffix(name, "Storage"):
		return name
	case len(name) > 1 && name[len(name)-1] == 'y' && !strings.ContainsRune("aeiou", rune(name[len(name)-2])):
		return name[:len(name)-1] + "ies"
	case strings.HasSuffix(name, "x"), strings.HasSuffix(name, "ch"), strings.HasSuffix(name, "sh"):
		return name + "es"
	}
	return name + "s"
}
