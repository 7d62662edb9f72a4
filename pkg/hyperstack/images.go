package hyperstack

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// ImageQuery narrows [Client.FindImages]. Its zero value finds every image.
//
// Hyperstack says what an image holds only in its name, such as "Ubuntu Server 24.04 LTS R570 CUDA 12.8 with Docker",
// so System, CUDA, MinCUDA and Docker go by that.
type ImageQuery struct {
	_ [0]func()

	// System holds words that must all be in the image's name or type, in any case, such as "Ubuntu 24.04".
	System string
	// CUDA keeps the images with NVIDIA's driver and CUDA. No other image can use a GPU as it is.
	CUDA bool
	// MinCUDA keeps the images with at least this version of CUDA, such as "12.4".
	MinCUDA string
	// Docker keeps the images with Docker.
	Docker bool
	// Flavor keeps the images that can boot on the flavor with this name.
	Flavor string
	// Region keeps the images of one region, such as "CANADA-1".
	Region string
	// Environment keeps the images that can be booted in the environment with this name.
	Environment string
}

var (
	wholeVersion = regexp.MustCompile(`^(\d+)(?:\.(\d+))?$`)
	cudaInName   = regexp.MustCompile(`(?i)\bCUDA\b[ -]?(\d+)?(?:\.(\d+))?`)
	// A release has at most two digits before its point, which leaves out years and drivers.
	releaseInName = regexp.MustCompile(`\b(\d\d?)(?:\.(\d+))?\b`)
	word          = regexp.MustCompile(`[\pL\d]+(?:\.\d+)*`)
)

// FindImages returns the boot images that match the query, best first. An image's Name goes into a request for VMs.
// If there is none the error is [sdk.ErrNotFound], so a result is never empty.
//
// The order is: images made for the flavor, unrestricted ones, and those that Hyperstack only warns against; public
// before private; without CUDA unless asked for; the newest release of the system, and of CUDA; then without Docker.
func (c *Client) FindImages(ctx context.Context, query ImageQuery, opts ...sdk.Option) ([]hyperstackapi.Image, error) {
	images, err := c.findImages(ctx, query, opts)
	return images, waiting.HideForeign(err)
}

func (c *Client) findImages(ctx context.Context, query ImageQuery, opts []sdk.Option) ([]hyperstackapi.Image, error) {
	if query.MinCUDA != "" && !wholeVersion.MatchString(query.MinCUDA) {
		return nil, transport.Invalid("the CUDA version %q is not of the form 12 or 12.4", query.MinCUDA)
	}
	region, err := c.regionOf(ctx, query.Region, query.Environment, opts)
	if err != nil {
		return nil, err
	}
	flavors, err := c.flavorsNamed(ctx, query.Flavor, region, opts)
	if err != nil {
		return nil, err
	}
	var images []hyperstackapi.Image
	ranks := map[int][]int{} // by id
	params := &hyperstackapi.ImagesListParams{Region: region, IncludePublic: new(true)}
	for image, err := range c.Images.All(ctx, params, opts...) {
		if err != nil {
			return nil, err
		}
		image.RegionName = cmp.Or(image.RegionName, region)
		if image.Deleted || region != "" && !strings.EqualFold(image.RegionName, region) || !query.matches(&image) {
			continue
		}
		fit, err := fitOf(&image, flavors)
		if err != nil {
			return nil, err
		}
		if fit != blocked {
			images, ranks[image.ID] = append(images, image), query.rank(&image, fit)
		}
	}
	if len(images) == 0 {
		return nil, fmt.Errorf("%w: there is no %s in %s", sdk.ErrNotFound, query.describe(), cmp.Or(region, "any region"))
	}
	slices.SortFunc(images, func(a, b hyperstackapi.Image) int {
		return cmp.Or(slices.Compare(ranks[a.ID], ranks[b.ID]),
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.RegionName, b.RegionName))
	})
	return images, nil
}

// flavorsNamed returns a flavor once for each region that has it, or nil for an empty name.
func (c *Client) flavorsNamed(
	ctx context.Context, name, region string, opts []sdk.Option,
) ([]hyperstackapi.Flavor, error) {
	if name == "" {
		return nil, nil
	}
	groups, err := c.Flavors.List(ctx, &hyperstackapi.FlavorsListParams{Region: region}, opts...)
	if err != nil {
		return nil, err
	}
	flavors := slices.DeleteFunc(ungroup(groups), func(flavor hyperstackapi.Flavor) bool { return flavor.Name != name })
	if len(flavors) == 0 {
		return nil, transport.Invalid("there is no flavor %q in %s", name, cmp.Or(region, "any region"))
	}
	return flavors, nil
}

func (q ImageQuery) wantsCUDA() bool { return q.CUDA || q.MinCUDA != "" }

func (q ImageQuery) matches(image *hyperstackapi.Image) bool {
	has := words(image.Name + " " + image.Type)
	return !slices.ContainsFunc(words(q.System), func(wanted string) bool { return !slices.Contains(has, wanted) }) &&
		(!q.Docker || hasDocker(image)) && (!q.wantsCUDA() || cudaInName.MatchString(image.Name)) &&
		slices.Compare(version(cudaInName, image.Name), version(wholeVersion, q.MinCUDA)) >= 0
}

// rank returns an image's sort key.
func (q ImageQuery) rank(image *hyperstackapi.Image, fit fit) []int {
	release := version(releaseInName, cudaInName.ReplaceAllString(image.Name, ""))
	cuda := version(cudaInName, image.Name)
	return []int{
		int(fit), penalty(!image.IsPublic), penalty(!q.wantsCUDA() && cudaInName.MatchString(image.Name)),
		-release[0], -release[1], -cuda[0], -cuda[1], penalty(!q.Docker && hasDocker(image)),
	}
}

func penalty(applies bool) int {
	if applies {
		return 1
	}
	return 0
}

func (q ImageQuery) describe() string {
	text := join(" ", q.System, "image")
	var needs []string
	if q.MinCUDA != "" {
		needs = append(needs, "CUDA "+q.MinCUDA+" or later")
	} else if q.CUDA {
		needs = append(needs, "CUDA")
	}
	if q.Docker {
		needs = append(needs, "Docker")
	}
	return join(" for ", join(" with ", text, join(" and ", needs...)), q.Flavor)
}

func words(text string) []string { return word.FindAllString(strings.ToLower(text), -1) }

func hasDocker(image *hyperstackapi.Image) bool { return slices.Contains(words(image.Name), "docker") }

// version returns the major and minor numbers that pattern finds in text. One that is missing is 0.
func version(pattern *regexp.Regexp, text string) []int {
	numbers := make([]int, 2)
	if match := pattern.FindStringSubmatch(text); match != nil {
		numbers[0], _ = strconv.Atoi(match[1])
		numbers[1], _ = strconv.Atoi(match[2])
	}
	return numbers
}
