package hyperstacktest

import (
	"net/http"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const (
	// cpuOnly ends the names of the prices for flavors without a GPU.
	cpuOnly      = " (cpu-only-flavors)"
	localStorage = "hypervisor-local-storage"
	cloudStorage = "Cloud-SSD"
	publicIP     = "PublicIP"
)

// SetPrice sets the hourly price of one unit of a resource: a GPU model, "PublicIP", a GB of "Cloud-SSD", or "vCPU",
// "RAM" and "hypervisor-local-storage". For flavors without a GPU, those three end in " (cpu-only-flavors)".
func (s *Server) SetPrice(resource string, perHour float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.prices = slices.DeleteFunc(s.prices, func(old hyperstackapi.Price) bool { return old.Name == resource })
	s.prices = append(s.prices, hyperstackapi.Price{ID: s.newID(), Name: resource, Value: perHour, OriginalValue: perHour})
}

// stockPrices adds what is not a GPU. The names are Hyperstack's, and the figures only of the right size.
func (s *Server) stockPrices() {
	for _, name := range []string{"vCPU", "RAM", localStorage} {
		s.SetPrice(name, 0)
	}
	s.SetPrice("vCPU"+cpuOnly, 0.08)
	s.SetPrice("RAM"+cpuOnly, 0.005)
	s.SetPrice(localStorage+cpuOnly, 0.0001)
	s.SetPrice(cloudStorage, 0.0001)
	s.SetPrice(publicIP, 0.0067)
}

// usage counts what a resource is charged for, by name in the pricebook.
type usage map[string]float64

func (u usage) addMachines(flavor *hyperstackapi.Flavor, count int) {
	n, suffix := float64(count), cpuOnly
	switch {
	case flavor == nil:
		u["unknown flavor"] += n
		return
	case flavor.GPUCount > 0:
		u[flavor.GPU] += n * float64(flavor.GPUCount)
		suffix = ""
	}
	u["vCPU"+suffix] += n * float64(flavor.CPU)
	u["RAM"+suffix] += n * flavor.RAM
	u[localStorage+suffix] += n * float64(flavor.Disk+flavor.Ephemeral)
}

func (v *vm) usage() usage {
	used := usage{}
	switch v.Status {
	case hyperstackapi.VMStatusActive, hyperstackapi.VMStatusShutoff:
		used.addMachines(v.Flavor, 1)
	case hyperstackapi.VMStatusHibernated:
		used[cloudStorage] = float64(v.GetFlavor().Disk)
	default:
		return used
	}
	if v.FloatingIP != "" {
		used[publicIP] = 1
	}
	return used
}

func (c *cluster) usage() usage {
	used := usage{}
	used.addMachines(c.MasterFlavor, c.MasterCount)
	for _, group := range c.NodeGroups {
		used.addMachines(group.Flavor, group.Count)
	}
	return used
}

func (s *Server) servePrices() {
	s.respond("Prices.List", func(*sdktest.Request) sdktest.Reply { return sdktest.JSON(http.StatusOK, s.prices) })
	s.handle("Prices.Calculate", func(r *sdktest.Request) (payload, error) {
		kind, id := r.PathValue("resourceType"), pathID(r, "resourceID")
		var resource payload
		switch v, c, disk := s.vms[id], s.clusters[id], s.volumes[id]; {
		case kind == "virtual-machine" && v != nil:
			resource = s.quote(v.Name, string(v.Status), v.usage())
		case kind == "cluster" && c != nil:
			resource = s.quote(c.Name, string(c.Status), c.usage())
		case kind == "volume" && disk != nil:
			resource = s.quote(disk.Name, string(disk.Status), usage{cloudStorage: float64(disk.Size)})
		default:
			return nil, notFound(kind, id)
		}
		resource["type"], resource["infrahub_id"] = kind, id
		return payload{"calculated_resource_bills": payload{"resource": resource}}, nil
	})
}

// quote has no total if the pricebook lacks one of the parts.
func (s *Server) quote(name, status string, used usage) payload {
	var (
		parts []hyperstackapi.PricedComponent
		total float64
	)
	for _, price := range s.prices {
		if amount, found := used[price.Name]; found {
			total += amount * price.Value
			parts = append(parts, hyperstackapi.PricedComponent{
				Name: price.Name, Amount: amount, Rate: price.Value, DiscountedRate: price.Value,
				Price: amount * price.Value, ActualPrice: amount * price.Value,
			})
		}
	}
	resource := payload{"name": name, "status": status, "resources": parts}
	if len(parts) == len(used) {
		resource["price"], resource["actual_price"] = total, total
	}
	return resource
}
