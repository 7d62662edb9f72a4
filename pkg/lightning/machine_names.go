package lightning

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
)

// catalogue is the machine types of one cloud account. It is empty if it could not be read.
//
// One type has several names: the portable slug, the provider's, and short slugs such as lit-h100-1 that no catalogue
// lists. Lightning's tools join those by GPU model and count.
type catalogue []lightningapi.MachineType

// gpus is the hardware that a name stands for.
type gpus struct {
	model string
	count int64
	// memory is such as "80gb", or "" for any.
	memory string
	small  bool
}

var (
	gpuSlug   = regexp.MustCompile(`^(?:lit|gpu)-(.+?)(?:-(\d+gb))?-(\d+)x?(-small)?$`)
	gpuMemory = regexp.MustCompile(`[-_ ]?(\d+gb?)$`)
)

func parseSlug(name string) (_ gpus, ok bool) {
	parts := gpuSlug.FindStringSubmatch(strings.ToLower(name))
	if parts == nil || isCPUName(parts[1]) {
		return gpus{}, false
	}
	count, err := strconv.ParseInt(parts[3], 10, 64)
	return gpus{model: modelOf(parts[1]), count: count, memory: parts[2], small: parts[4] != ""}, err == nil
}

// modelOf gives one spelling to H200 and h200x, and to RTXP, "RTX PRO" and rtx-6000-pro.
func modelOf(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if strings.HasPrefix(name, "rtx") && strings.Contains(name, "p") {
		return "rtxp"
	}
	return strings.TrimSuffix(name, "x")
}

func isCPUName(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, "cpu") || strings.HasPrefix(name, "data-prep")
}

func namesOf(t *lightningapi.MachineType) []string {
	return []string{t.SlugMultiCloud, t.Slug, t.InstanceID, t.SecondaryInstanceID}
}

func hasName(t *lightningapi.MachineType, name string) bool {
	return name != "" && slices.Contains(namesOf(t), name)
}

// gpusOf returns a type's hardware. Its count is 0 for a CPU machine.
func gpusOf(t *lightningapi.MachineType) gpus {
	var hardware gpus
	for _, name := range namesOf(t) {
		if parsed, ok := parseSlug(name); ok {
			hardware = parsed
			break
		}
	}
	hardware.model = cmp.Or(modelOf(t.Family), hardware.model)
	hardware.count = cmp.Or(t.GetResources().GPU, hardware.count)
	if memory := gpuMemory.FindStringSubmatch(strings.ToLower(t.GetResources().GPUType)); memory != nil {
		hardware.memory = cmp.Or(hardware.memory, memory[1])
	}
	return hardware
}

func (g gpus) matches(other gpus) bool {
	return g.count > 0 && g.count == other.count && g.model == other.model && g.small == other.small &&
		(g.memory == other.memory || g.memory == "" || other.memory == "")
}

func (c catalogue) index(name string) int {
	return slices.IndexFunc(c, func(t lightningapi.MachineType) bool { return hasName(&t, name) })
}

// identify returns the hardware that a name stands for, if that can be told.
func (c catalogue) identify(name string) (_ gpus, known bool) {
	if i := c.index(name); i >= 0 {
		return gpusOf(&c[i]), true
	}
	if isCPUName(name) {
		return gpus{}, true
	}
	return parseSlug(name)
}

// same reports whether two names are known to stand for one machine type.
func (c catalogue) same(a, b string) bool {
	if i, j := c.index(a), c.index(b); a == b || i >= 0 && j >= 0 {
		return i == j
	}
	hardwareA, _ := c.identify(a)
	hardwareB, _ := c.identify(b)
	return hardwareA.matches(hardwareB)
}

// checkSold refuses a GPU that the account does not sell, since Lightning would start a CPU machine instead.
func (c catalogue) checkSold(name string) error {
	wanted, _ := c.identify(name)
	if len(c) == 0 || wanted.count == 0 {
		return nil
	}
	var sold []string
	for _, t := range c {
		hardware := gpusOf(&t)
		if t.Enabled && (hasName(&t, name) || wanted.matches(hardware)) {
			return nil
		}
		if t.Enabled && hardware.count > 0 {
			sold = append(sold, launchName(&t))
		}
	}
	return transport.Invalid("the Studio's cloud account does not sell %s; its GPU machines are: %s; see FindMachines",
		name, cmp.Or(strings.Join(sold, ", "), "none"))
}

// checkGranted fails if an instance is known to lack the GPUs that were asked for.
func (c catalogue) checkGranted(asked string, instance *lightningapi.StudioInstance) error {
	granted := instance.GetComputeConfig().Name
	wanted, identified := c.identify(asked)
	got, known := c.identify(granted)
	switch {
	case !known, identified && wanted.count == 0, !identified && got.count > 0, c.same(asked, granted),
		wanted.matches(got):
		return nil
	}
	return waiting.Failed("Lightning gave the Studio %s instead of %s, which its cloud account may not sell",
		granted, asked)
}

// launchName returns the name that Lightning's own tools send for a listed type.
func launchName(t *lightningapi.MachineType) string {
	return cmp.Or(t.InstanceID, t.SlugMultiCloud, t.Slug)
}
