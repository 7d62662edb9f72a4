package lightningtest

import (
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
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
	s.cloudAccounts = append(s.cloudAccounts, &cloudAccount{account, slices.Clone(machineTypes)})
}

func (a *cloudAccount) isGlobal() bool {
	return a.GetSpec().Type == lightningapi.CloudAccountTypeGlobal
}

func (s *Server) serveCloudAccounts() {
	s.AddCloudAccount(
		lightningapi.CloudAccount{ID: CloudAccountID, Name: "Lightning Cloud", Spec: &lightningapi.CloudAccountSpec{
			Type: lightningapi.CloudAccountTypeGlobal, Driver: lightningapi.CloudProviderLightning,
		}},
		lightningapi.MachineType{Slug: "cpu-4", Enabled: true, Cost: 0.3, Resources: &lightningapi.Resources{CPU: 4}},
		lightningapi.MachineType{
			Slug: "lit-t4-1", Family: "T4", Enabled: true, Cost: 0.6, Resources: &lightningapi.Resources{CPU: 4, GPU: 1},
		},
		lightningapi.MachineType{
			Slug: "lit-h100-8", Family: "H100", Enabled: true, OutOfCapacity: true, Cost: 24,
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
	s.handle("CloudAccounts.List", list(true))
	s.handle("TeamspaceCloudAccounts.List", list(false))
	s.handle("TeamspaceCloudAccounts.ListBindings", func(r *sdktest.Request) sdktest.Reply {
		var bindings []lightningapi.CloudAccountBinding
		for _, account := range s.cloudAccounts {
			bindings = append(bindings, lightningapi.CloudAccountBinding{
				TeamspaceID: teamspaceOf(r), CloudAccountID: account.ID,
				CloudAccountName: account.Name, IsHealthy: true,
			})
		}
		return ok(object{"clusters": bindings})
	})

	byID := func(r *sdktest.Request) *cloudAccount {
		return find(s.cloudAccounts, func(a *cloudAccount) bool { return a.ID == r.PathValue("cloudAccountID") })
	}
	byProvider := func(r *sdktest.Request) *cloudAccount {
		return find(s.cloudAccounts, func(a *cloudAccount) bool {
			return a.isGlobal() && matches(r, "cloudProvider", string(a.GetSpec().Driver))
		})
	}
	offer := func(_ *sdktest.Request, account *cloudAccount) sdktest.Reply {
		return ok(object{"accelerator": account.machineTypes})
	}
	s.handle("MachineTypes.List", on("cloud account", byID, offer))
	s.handle("MachineTypes.ListForTeamspace", on("cloud account", byID, offer))
	s.handle("MachineTypes.ListDefault", on("cloud provider", byProvider, offer))
}

// machineType returns the type that any of its three names stands for, or nil.
func (s *Server) machineType(name string) *lightningapi.MachineType {
	for _, account := range s.cloudAccounts {
		for i, t := range account.machineTypes {
			if name != "" && (name == t.Slug || name == t.SlugMultiCloud || name == t.InstanceID) {
				return &account.machineTypes[i]
			}
		}
	}
	return nil
}

const noCapacity = "the machine type is out of capacity"
