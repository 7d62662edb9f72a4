package hyperstacktest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// AddImage adds an image to the catalogue. An empty RegionName means [Region], and an empty Type the name's first word.
func (s *Server) AddImage(image hyperstackapi.Image) {
	s.mu.Lock()
	defer s.mu.Unlock()
	system, version, _ := strings.Cut(image.Name, " ")
	image.ID, image.RegionName = s.newID(), cmp.Or(image.RegionName, Region)
	image.Type, image.Version = cmp.Or(image.Type, system), cmp.Or(image.Version, version)
	image.CreatedAt = cmp.Or(image.CreatedAt, s.now())
	s.images = append(s.images, image)
}

func (s *Server) stockImages() {
	for _, name := range []string{
		"Ubuntu Server 22.04 LTS (Jammy Jellyfish)",
		"Ubuntu Server 22.04 LTS R535 CUDA 12.2",
		"Ubuntu Server 22.04 LTS R535 CUDA 12.2 with Docker",
		"Ubuntu Server 24.04 LTS (Noble Numbat)",
		GPUImage,
	} {
		s.AddImage(hyperstackapi.Image{Name: name, IsPublic: true})
	}
	// As on Hyperstack, the newest driver is for a machine that few can rent.
	s.AddImage(hyperstackapi.Image{
		Name: "Ubuntu Server 24.04 LTS R595 CUDA 13.2 with Docker", IsPublic: true,
		FlavorRestrictions: &hyperstackapi.FlavorRestrictions{
			HasFlavorRestrictions: true, RestrictionType: "hard",
			CompatibleFlavors: []hyperstackapi.CompatibleFlavor{{FlavorName: "n3-B300x8", LinkType: "hard"}},
		},
	})
}

func (s *Server) serveImages() {
	s.handle("Images.List", func(r *sdktest.Request) (payload, error) {
		region := r.FormValue("region")
		matching := slices.DeleteFunc(slices.Clone(s.images), func(image hyperstackapi.Image) bool {
			return !s.selected(r, image.Name, "") || region != "" && image.RegionName != region ||
				image.IsPublic && r.FormValue("include_public") == "false"
		})
		groups := []hyperstackapi.ImageGroup{}
		for _, image := range page(r, matching) {
			i := slices.IndexFunc(groups, func(g hyperstackapi.ImageGroup) bool {
				return g.RegionName == image.RegionName && g.Type == image.Type
			})
			if i < 0 {
				i, groups = len(groups), append(groups, hyperstackapi.ImageGroup{RegionName: image.RegionName, Type: image.Type})
			}
			groups[i].Images = append(groups[i].Images, image)
		}
		return payload{"images": groups}, nil
	})
}

// blocks reports whether an image in the catalogue has a hard restriction that leaves out the flavor.
func (s *Server) blocks(imageName string, flavor *hyperstackapi.Flavor) bool {
	return slices.ContainsFunc(s.images, func(image hyperstackapi.Image) bool {
		limits := image.GetFlavorRestrictions()
		listed := slices.ContainsFunc(limits.CompatibleFlavors, func(f hyperstackapi.CompatibleFlavor) bool {
			return f.FlavorName == flavor.Name
		})
		return image.Name == imageName && image.RegionName == flavor.RegionName &&
			limits.HasFlavorRestrictions && limits.RestrictionType == "hard" && !listed
	})
}
