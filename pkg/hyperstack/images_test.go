package hyperstack_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestFindImages(t *testing.T) {
	c, srv := fake(t)
	srv.AddFlavor(hyperstackapi.Flavor{Name: "n3-B300x8"})
	for _, kind := range []string{"hard", "soft"} {
		srv.AddFlavor(hyperstackapi.Flavor{Name: kind, Extra: sdk.Extra{"image_restrictions": []byte(
			`{"has_image_restrictions":true,"restriction_type":"` + kind + `",
			"compatible_images":[{"image_name":"Ubuntu Server 22.04 LTS R535 CUDA 12.2"}]}`)}})
	}
	srv.AddImage(hyperstackapi.Image{Name: "Debian 12", RegionName: "NORWAY-1", IsPublic: true})
	srv.AddImage(hyperstackapi.Image{Name: "Debian 13 of our own", RegionName: "NORWAY-1"})
	srv.AddImage(hyperstackapi.Image{Name: "Debian 14", Deleted: true})
	srv.AddImage(hyperstackapi.Image{Name: "Rocky 9 CUDA 12.10", RegionName: "US-1"})

	const h100 = hyperstacktest.GPUFlavor
	type query = hyperstack.ImageQuery
	for _, test := range []struct {
		query query
		want  []string // how each name ends
		err   error
	}{
		{query: query{System: "ubuntu 24.04", Flavor: h100}, want: []string{"(Noble Numbat)", "12.8 with Docker"}},
		{query: query{CUDA: true, Flavor: h100}, want: []string{"12.8 with Docker", "12.2", "12.2 with Docker"}},
		{query: query{Docker: true}, want: []string{"12.8 with Docker", "12.2 with Docker", "13.2 with Docker"}},
		{query: query{MinCUDA: "12.4", Flavor: "n3-B300x8"}, want: []string{"13.2 with Docker", "12.8 with Docker"}},
		{query: query{MinCUDA: "12.9", Region: "US-1"}, want: []string{"12.10"}},
		{query: query{Flavor: "hard"}, want: []string{"12.2"}},
		{query: query{Flavor: "soft", CUDA: true}, want: []string{"12.2", "12.8 with Docker", "12.2 with Docker"}},
		{query: query{System: "Debian"}, want: []string{"12", "of our own"}},
		{query: query{System: "Debian", Environment: hyperstacktest.Environment}, err: sdk.ErrNotFound},
		{query: query{System: "Debian", Flavor: h100}, err: sdk.ErrNotFound},
		{query: query{MinCUDA: "13", Flavor: h100}, err: sdk.ErrNotFound},
		{query: query{MinCUDA: "v12"}, err: sdk.ErrInvalid},
		{query: query{Flavor: "misspelt"}, err: sdk.ErrInvalid},
	} {
		images, err := c.FindImages(t.Context(), test.query)
		require.ErrorIs(t, err, test.err, "%+v", test.query)
		require.Len(t, images, len(test.want), "%+v", test.query)
		for i, image := range images {
			assert.True(t, strings.HasSuffix(image.Name, test.want[i]), "%+v: image %d is %s", test.query, i, image.Name)
		}
	}
}
