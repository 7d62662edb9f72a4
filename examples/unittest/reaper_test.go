package unittest

import (
	"net/http"
	"testing"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestDeleteLabelledSurvivesFaults(t *testing.T) {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	srv.AddVM(hyperstackapi.VM{Name: "scratch", Labels: []string{"temporary"}})
	srv.AddVM(hyperstackapi.VM{Name: "database"})
	srv.Script("VMs.List", sdktest.Text(http.StatusBadGateway, "no upstream"))
	srv.Script("VMs.Delete", sdktest.LoseReply())

	c, err := hyperstack.NewClient(srv.Options()...)
	if err != nil {
		t.Fatal(err)
	}
	if err := DeleteLabelled(t.Context(), c, "temporary"); err != nil {
		t.Fatal(err)
	}

	if left := srv.VMs(); len(left) != 1 || left[0].Name != "database" {
		t.Errorf("left running: %v", left)
	}
	if err := srv.Err(); err != nil {
		t.Errorf("the fake got a bad request: %v", err)
	}
}
