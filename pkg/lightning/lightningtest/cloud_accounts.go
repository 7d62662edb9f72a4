package lightningtest

import (
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type cloudAccount struct {
	lightningapi.CloudAccount
	machineTypes []lightningapi.MachineType
}

// AddCloudAccount adds a cloud account that every teamspace can use, with the machine types it offers.
func (s *Server) AddCloudAccount(account lightningapi.CloudAccount, machineTypes ...lightningapi.MachineType) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if account.CreatedAt.IsZero() {
		account.CreatedAt = s.now()
	}
	s.cloudAccounts = append(s.cloudAccounts, &cloudAccount{account, slices.Clone(machineTypes)})
}

func (a *cloudAccount) isGlobal() bool {
	return a.GetSpec().Type == lightningapi.CloudAccountTypeGlobal
}

func (s *Server) serveCloudAccounts() {
	s.AddCloudAccount(
		lightningapi.CloudAccount{ID: CloudAccountID, Name: "Lightning Cloud", Spec: &lightningapi.CloudAccountSpec{
			Type: lightningapi.CloudAccountTypeGlobal, Driver: lightningapi.CloudProviderMachine,
		}},
		lightningapi.MachineType{
			Slug: "cpu-4", Family: "CPU", Enabled: true, Cost: 0.3, Resources: &lightningapi.Resources{CPU: 4},
		},
		lightningapi.MachineType{
			Slug: "lit-t4-1", Family: "T4", Enabled: true, Cost: 0.6, SpotPrice: 0.4,
			Resources: &lightningapi.Resources{CPU: 4, GPU: 1},
		},
		lightningapi.MachineType{
			Slug: "lit-h100-8", SlugMultiCloud: "lit-h100-80gb-8", Family: "H100",
			Enabled: true, OutOfCapacity: true, Cost: 24,
			Resources: &lightningapi.Resources{CPU: 192, GPU: 8},
		},
	)

	list := func(global bool) sdktest.Handler {
		return func(*sdktest.Request) sdktest.Reply {
			var accounts []lightningapi.CloudAccount
			for _, account := range s.cloudAccounts {
				if global || !account.isGlobal() {
					accounts = append(accounts, account.CloudAccount)
				}
			}
			return ok(object{"clusters": accounts})
		}
	}
	s.handle("CloudAccounts.List", list(true), "projectId", "orgId", "includeConfiguringState") // all share every account
	s.handle("TeamspaceCloudAccounts.List", list(false))
	s.handle("TeamspaceCloudAccounts.ListBindings", func(r *sdktest.Request) sdktest.Reply {
		var bindings []lightningapi.CloudAccountBinding
		for _, account := range s.cloudAccounts {
			bindings = append(bindings, lightningapi.CloudAccountBinding{
				TeamspaceID: teamspaceOf(r), CloudAccountID: account.ID,
				CloudAccountName: account.Name, IsHealthy: true, CreatedAt: account.CreatedAt,
			})
		}
		return ok(object{"clusters": bindings})
	})

	byID := func(r *sdktest.Request) *cloudAccount {
		return find(s.cloudAccounts, func(a *cloudAccount) bool { return a.ID == r.PathValue("cloudAccountID") })
	}
	offer := func(r *sdktest.Request, account *cloudAccount) sdktest.Reply {
		types := slices.DeleteFunc(slices.Clone(account.machineTypes), func(t lightningapi.MachineType) bool {
			return !allows(r, "enabledOnly", t.Enabled)
		})
		return ok(object{"accelerator": types})
	}
	s.handle("MachineTypes.List", on("cloud account", byID, offer), "orgId", "enabledOnly")
	s.handle("MachineTypes.ListForTeamspace", on("cloud account", byID, offer), "enabledOnly")
	s.handle("MachineTypes.ListDefault", func(r *sdktest.Request) sdktest.Reply {
		if r.URL.Query().Get("cloudProvider") == string(lightningapi.CloudProviderLightning) {
			return ok(object{"accelerator": []lightningapi.MachineType{{Slug: "dummy", Enabled: true, Cost: 1, SpotPrice: 2}}})
		}
		account := find(s.cloudAccounts, func(a *cloudAccount) bool {
			return a.isGlobal() && matches(r, "cloudProvider", string(a.provider()))
		})
		if account == nil {
			return notFound("cloud provider")
		}
		return offer(r, account)
	}, "cloudProvider", "projectId")
}

// provider returns the name that a public account's catalogue goes by.
func (a *cloudAccount) provider() lightningapi.CloudProvider {
	switch spec := a.GetSpec(); {
	case spec.Driver == lightningapi.CloudProviderLightning:
		return lightningapi.CloudProviderLightningAggregate
	case spec.AWS != nil:
		return lightningapi.CloudProviderAWS
	case spec.GoogleCloud != nil:
		return lightningapi.CloudProviderGCP
	case spec.LambdaLabs != nil:
		return lightningapi.CloudProviderLambdaLabs
	case spec.VoltagePark != nil:
		return lightningapi.CloudProviderVoltagePark
	case spec.Nebius != nil:
		return lightningapi.CloudProviderNebius
	case spec.Machine != nil:
		return lightningapi.CloudProviderMachine
	default:
		return spec.Driver
	}
}

// machineType returns the type that any of its names stands for, or nil.
func (a *cloudAccount) machineType(name string) *lightningapi.MachineType {
	for i, t := range a.machineTypes {
		if (lightning.Offer{MachineType: t}).HasName(name) {
			return &a.machineTypes[i]
		}
	}
	return nil
}

// machineType returns a type as the given account sells it, or else as any other does, or nil.
func (s *Server) machineType(cloudAccountID, name string) (_ *lightningapi.MachineType, soldElsewhere bool) {
	own := find(s.cloudAccounts, func(a *cloudAccount) bool { return a.ID == cloudAccountID })
	if own != nil && own.machineType(name) != nil {
		return own.machineType(name), false
	}
	for _, account := range s.cloudAccounts {
		if t := account.machineType(name); t != nil {
			return t, own != nil
		}
	}
	return nil, false
}

// machineOf returns nil for a type that no account sells.
func (s *Server) machineOf(spec *lightningapi.JobSpec) *lightningapi.MachineType {
	t, _ := s.machineType(spec.CloudAccountID, spec.InstanceName)
	return t
}

const noCapacity = "the machine type is out of capacity"
