package hyperstacktest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// AddEnvironment adds an environment in a region. Every environment accepts [Keypair].
func (s *Server) AddEnvironment(name, region string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.environments = append(s.environments,
		hyperstackapi.Environment{ID: s.newID(), Name: name, Region: region, CreatedAt: s.now()})
}

// AddFlavor adds a flavor, or replaces the one with the same name and region. An empty RegionName means [Region].
// VMs can be built from it only if StockAvailable is set.
func (s *Server) AddFlavor(flavor hyperstackapi.Flavor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	flavor.ID, flavor.RegionName = s.newID(), cmp.Or(flavor.RegionName, Region)
	flavor.CreatedAt = cmp.Or(flavor.CreatedAt, s.now())
	s.flavors = slices.DeleteFunc(s.flavors, func(old hyperstackapi.Flavor) bool {
		return old.Name == flavor.Name && old.RegionName == flavor.RegionName
	})
	s.flavors = append(s.flavors, flavor)
}

// catalogTime is when the starting catalogue was made. A test cannot have set the clock by then.
var catalogTime = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

func (s *Server) stockCatalog() {
	s.SetClock(func() time.Time { return catalogTime })
	defer s.SetClock(time.Now)
	s.AddEnvironment(Environment, Region)
	for _, flavor := range []hyperstackapi.Flavor{
		{Name: CPUFlavor, CPU: 4, RAM: 4, StockAvailable: true},
		{Name: GPUFlavor, GPU: "H100-80G-PCIe", GPUCount: 1, CPU: 28, RAM: 180, StockAvailable: true},
		{Name: "n3-H100x2", GPU: "H100-80G-PCIe", GPUCount: 2, CPU: 60, RAM: 360, StockAvailable: true},
		{Name: "n3-H100x8", GPU: "H100-80G-PCIe", GPUCount: 8, CPU: 252, RAM: 1440},
		{Name: "n3-A100x1", GPU: "A100-80G-PCIe", GPUCount: 1, CPU: 28, RAM: 120, StockAvailable: true},
		{Name: "n3-RTX-A4000x1", GPU: "RTX-A4000", GPUCount: 1, CPU: 4, RAM: 21},
	} {
		flavor.Disk = 100
		s.AddFlavor(flavor)
	}
	s.SetPrice("H100-80G-PCIe", 1.9)
	s.SetPrice("A100-80G-PCIe", 1.35)
	s.SetPrice("RTX-A4000", 0.15)

	// The rest has ids of its own, so that it does not shift those of a test's objects.
	lastID := s.lastID
	s.lastID = 900_000
	s.AddEnvironment("default-"+Region, Region) // as real accounts name theirs
	s.stockPrices()
	s.stockImages()
	s.addKeypair(Keypair, "ssh-ed25519 AAAA", s.environments[0])
	s.lastID = lastID
}

func (s *Server) serveCatalog() {
	s.handle("Environments.List", func(r *sdktest.Request) (payload, error) {
		matching := slices.DeleteFunc(slices.Clone(s.environments), func(e hyperstackapi.Environment) bool {
			return !s.selected(r, e.Name, "")
		})
		return payload{"environments": page(r, matching), "count": len(matching)}, nil
	})
	s.handle("Flavors.List", func(r *sdktest.Request) (payload, error) {
		return payload{"data": s.flavorGroups(r.FormValue("region"))}, nil
	})
	s.respond("Stocks.List", func(*sdktest.Request) sdktest.Reply {
		return sdktest.JSON(http.StatusOK, payload{"stocks": s.stocks()})
	})
}

func (s *Server) flavorGroups(region string) []hyperstackapi.FlavorGroup {
	groups := []hyperstackapi.FlavorGroup{}
	for _, flavor := range s.flavors {
		if region != "" && flavor.RegionName != region {
			continue
		}
		i := slices.IndexFunc(groups, func(g hyperstackapi.FlavorGroup) bool {
			return g.GPU == flavor.GPU && g.RegionName == flavor.RegionName
		})
		if i < 0 {
			i, groups = len(groups), append(groups, hyperstackapi.FlavorGroup{GPU: flavor.GPU, RegionName: flavor.RegionName})
		}
		groups[i].Flavors = append(groups[i].Flavors, flavor)
	}
	return groups
}

// stocks gives each GPU model as many GPUs as its largest flavor in stock needs.
func (s *Server) stocks() []hyperstackapi.Stock {
	stocks := []hyperstackapi.Stock{}
	for _, group := range s.flavorGroups("") {
		if group.GPU == "" {
			continue
		}
		free := 0
		for _, flavor := range group.Flavors {
			if flavor.StockAvailable {
				free = max(free, flavor.GPUCount)
			}
		}
		i := slices.IndexFunc(stocks, func(stock hyperstackapi.Stock) bool { return stock.Region == group.RegionName })
		if i < 0 {
			i, stocks = len(stocks), append(stocks, hyperstackapi.Stock{Region: group.RegionName, StockType: "GPU"})
		}
		stocks[i].Models = append(stocks[i].Models, hyperstackapi.GPUStock{
			Model: group.GPU, Available: strconv.Itoa(free),
			Configurations: &hyperstackapi.StockConfigurations{
				With1GPU: free, With2GPUs: free / 2, With4GPUs: free / 4, With8GPUs: free / 8, With10GPUs: free / 10,
			},
		})
	}
	return stocks
}

func (s *Server) environment(name string) (*hyperstackapi.Environment, error) {
	for _, environment := range s.environments {
		if environment.Name == name {
			return &environment, nil
		}
	}
	return nil, notFound("environment", name)
}

func (s *Server) flavorInStock(name, region string) (*hyperstackapi.Flavor, error) {
	for _, flavor := range s.flavors {
		if flavor.Name != name || flavor.RegionName != region {
			continue
		}
		if !flavor.StockAvailable {
			return nil, badRequest("Flavor %s is out of stock.", name)
		}
		return &flavor, nil
	}
	return nil, notFound("flavor", name+" in "+region)
}

// placement checks what VMs and clusters have in common: where they run, on what, and with which key.
func (s *Server) placement(
	environmentName, flavorName, keyName string,
) (*hyperstackapi.Environment, *hyperstackapi.Flavor, error) {
	environment, err := s.environment(environmentName)
	if err != nil {
		return nil, nil, err
	}
	if keyName != Keypair && !s.hasKeypair(keyName, environmentName) {
		return nil, nil, notFound("SSH key", keyName)
	}
	flavor, err := s.flavorInStock(flavorName, environment.Region)
	return environment, flavor, err
}
