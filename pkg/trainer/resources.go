package trainer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
)

var quantityPattern = regexp.MustCompile(`^\+?(\d+(\.\d*)?|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?$`)

// requirements checks what the API server would let through, only for the pods to be refused later.
func requirements(resources map[string]string) (*trainerapi.ResourceRequirements, error) {
	if len(resources) == 0 {
		return nil, nil
	}
	amounts := map[string]trainerapi.Quantity{}
	for _, given := range slices.Sorted(maps.Keys(resources)) {
		name, known := resourceName(given)
		amount := trainerapi.QuantityFromString(strings.TrimSpace(resources[given]))
		_, repeated := amounts[name]
		_, whole := amount.Int()
		switch {
		case !known:
			return nil, fmt.Errorf("the resource %q is unknown: use cpu, memory, gpu, or a full name such as amd.com/gpu", given)
		case repeated:
			return nil, fmt.Errorf("the resource %s is given twice", name)
		case !quantityPattern.MatchString(amount.String()):
			return nil, fmt.Errorf("%s is %q, which is not a quantity such as 2, 500m or 16Gi", given, amount)
		case strings.HasPrefix(name, "nvidia.com/") && !whole:
			return nil, fmt.Errorf("%s is %q, but GPUs are counted in whole numbers", given, amount)
		case name == "memory" && strings.HasSuffix(amount.String(), "m"):
			return nil, fmt.Errorf("%s is %q, which counts thousandths of a byte: write Mi for mebibytes", given, amount)
		}
		amounts[name] = amount
	}
	return &trainerapi.ResourceRequirements{Requests: amounts, Limits: maps.Clone(amounts)}, nil
}

func resourceName(given string) (name string, known bool) {
	switch lower := strings.ToLower(given); {
	case lower == "cpu" || lower == "memory" || lower == "ephemeral-storage":
		return lower, true
	case strings.Contains(given, "/") || strings.HasPrefix(given, "hugepages-"):
		return given, true
	default:
		return "nvidia.com/" + lower, lower == "gpu" || strings.HasPrefix(lower, "mig-")
	}
}
