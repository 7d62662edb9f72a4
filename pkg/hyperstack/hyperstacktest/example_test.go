package hyperstacktest_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// Shows what a program does when a reply is lost.
func Example() {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	id := srv.AddVM(hyperstackapi.VM{Name: "train"})
	srv.Script("VMs.Stop", sdktest.LoseReply())

	c, err := hyperstack.NewClient(srv.Options()...)
	if err != nil {
		fmt.Println(err)
		return
	}
	err = c.VMs.Stop(context.Background(), id)
	fmt.Println(errors.Is(err, sdk.ErrOutcomeUnknown), len(srv.Calls("VMs.Stop")), srv.VMs()[0].Status)
	// Output: true 1 STOPPING
}
