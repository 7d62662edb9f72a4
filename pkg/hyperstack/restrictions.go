package hyperstack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// A fit says how well an image suits a flavor, best first. Either of the two can restrict the other.
type fit int

const (
	recommended fit = iota
	unrestricted
	discouraged
	blocked
)

// imageRestrictions is a member of a flavor that is newer than our description of the API.
type imageRestrictions struct {
	Restricted bool              `json:"has_image_restrictions"`
	Type       string            `json:"restriction_type"`
	Images     []compatibleImage `json:"compatible_images"`
}

type compatibleImage struct {
	ID   int    `json:"image_id"`
	Name string `json:"image_name"`
}

// fitOf compares an image with the flavor of its region. With no flavors, it says only whether the image is restricted.
func fitOf(image *hyperstackapi.Image, flavors []hyperstackapi.Flavor) (fit, error) {
	ofImage := image.GetFlavorRestrictions()
	if len(flavors) == 0 {
		return restrictionFit(ofImage.HasFlavorRestrictions, false, "soft"), nil
	}
	i := slices.IndexFunc(flavors, func(flavor hyperstackapi.Flavor) bool {
		return strings.EqualFold(flavor.RegionName, image.RegionName)
	})
	if i < 0 {
		return blocked, nil
	}
	flavor := &flavors[i]
	var ofFlavor imageRestrictions
	if raw := flavor.Extra["image_restrictions"]; raw != nil {
		if err := sdk.Unmarshal(raw, &ofFlavor); err != nil {
			return blocked, fmt.Errorf("reading the image restrictions of flavor %s: %w", flavor.Name, err)
		}
	}
	flavorListed := slices.ContainsFunc(ofImage.CompatibleFlavors, func(listed hyperstackapi.CompatibleFlavor) bool {
		return listed.FlavorName == flavor.Name || listed.FlavorID != 0 && listed.FlavorID == flavor.ID
	})
	imageListed := slices.ContainsFunc(ofFlavor.Images, func(listed compatibleImage) bool {
		return listed.Name == image.Name || listed.ID == image.ID
	})
	a := restrictionFit(ofImage.HasFlavorRestrictions, flavorListed, ofImage.RestrictionType)
	b := restrictionFit(ofFlavor.Restricted, imageListed, ofFlavor.Type)
	if max(a, b) > unrestricted {
		return max(a, b), nil
	}
	return min(a, b), nil
}

func restrictionFit(restricted, listed bool, kind string) fit {
	switch {
	case !restricted:
		return unrestricted
	case listed:
		return recommended
	case kind == "soft":
		return discouraged
	default:
		return blocked
	}
}
