package hyperstack_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const listedVM = `{"id":%d,"name":"worker-%[1]d","status":"ACTIVE","created_at":"2026-03-01T08:00:00","os":"Ubuntu",
"environment":{"id":4,"name":"prod","org_id":9,"region":"CANADA-1",
"features":{"network_optimised":true,"green_status":"GREEN"}},
"flavor":{"id":7,"name":"n3-H100x1","cpu":28,"ram":180,"disk":100,"ephemeral":750,"gpu":"H100-80G-PCIe",
"gpu_count":1,"labels":[],"features":{"network_optimised":true,"no_reboot":false,"no_hibernation":false,
"no_snapshot":false}},
"image":{"name":"Ubuntu"},"keypair":{"name":"ops"},"power_state":"RUNNING","vm_state":"active","fixed_ip":"10.0.0.4",
"floating_ip":null,"floating_ip_status":"NO FLOATING IP","locked":false,
"contract_id":null,"labels":["batch"],"volume_attachments":[],
"security_rules":[{"id":1,"direction":"ingress","protocol":"tcp","port_range_min":22,"port_range_max":22,
"ethertype":"IPv4","remote_ip_prefix":"10.0.0.0/8","status":"SUCCESS","created_at":"2026-03-01T08:00:00"}],
"is_snapshotting":false}`

func BenchmarkList2000VMs(b *testing.B) {
	vms := make([]string, 2000)
	for i := range vms {
		vms[i] = fmt.Sprintf(listedVM, i)
	}
	body := `{"status":true,"instances":[` + strings.Join(vms, ",") + `]}`
	c := answering(b, http.StatusOK, body)
	b.SetBytes(int64(len(body)))
	b.ReportAllocs()
	for b.Loop() {
		listed, err := c.VMs.List(b.Context(), nil)
		require.NoError(b, err)
		require.Len(b, listed, len(vms))
	}
}
