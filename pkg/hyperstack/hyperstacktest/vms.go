package hyperstacktest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const maxLabels = 10

type vm struct {
	hyperstackapi.VM
	steps

	consoleLog string
	// addresses counts the public IPs that the VM has had.
	addresses int
}

func (v *vm) become(status hyperstackapi.VMStatus) func() {
	return func() { v.Status = status }
}

// AddVM adds a VM that already exists, and returns its id. It is active unless it has another status.
func (s *Server) AddVM(existing hyperstackapi.VM) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	existing.ID, existing.Status = s.newID(), cmp.Or(existing.Status, hyperstackapi.VMStatusActive)
	existing.CreatedAt = cmp.Or(existing.CreatedAt, s.now())
	if existing.Environment == nil {
		existing.Environment, _ = s.environment(Environment)
	}
	s.vms[existing.ID] = &vm{VM: existing}
	return existing.ID
}

// FailVM makes the build of any later VM with this name end in ERROR.
// Several VMs from one request are called name-1, name-2 and so on.
func (s *Server) FailVM(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failingVMs[name] = true
}

// VMs returns the VMs that exist, oldest first, and advances none. Use it to check that nothing was left running.
func (s *Server) VMs() []hyperstackapi.VM {
	s.mu.Lock()
	defer s.mu.Unlock()
	var views []hyperstackapi.VM
	for _, v := range oldestFirst(s.vms) {
		views = append(views, s.viewVM(v))
	}
	return views
}

func (s *Server) serveVMs() {
	s.handle("VMs.Create", s.createVMs)
	s.handle("VMs.List", func(r *sdktest.Request) (payload, error) {
		matching := slices.DeleteFunc(oldestFirst(s.vms), func(v *vm) bool {
			return !s.selected(r, v.Name, v.Environment.Name)
		})
		return readPage(r, "instances", matching, s.viewVM), nil
	})
	s.handle("VMs.Get", func(r *sdktest.Request) (payload, error) {
		v, err := read(s.vms, "VM", pathID(r, "vmID"))
		if err != nil {
			return nil, err
		}
		return payload{"instance": s.viewVM(v)}, nil
	})
	s.handleVM("VMs.Delete", s.deleteVM)
}

func (s *Server) handleVM(operation string, behaviour action[vm]) {
	s.handle(operation, func(r *sdktest.Request) (payload, error) {
		v, err := find(s.vms, "VM", pathID(r, "vmID"))
		if err != nil {
			return nil, err
		}
		return behaviour(r, v)
	})
}

func (s *Server) viewVM(v *vm) hyperstackapi.VM {
	view := v.VM
	view.VolumeAttachments = slices.Clone(view.VolumeAttachments)
	for _, disk := range oldestFirst(s.volumes) {
		for _, attachment := range disk.Attachments {
			if attachment.VMID == v.ID {
				attachment.Volume = &hyperstackapi.Volume{
					ID: disk.ID, Name: disk.Name, Size: disk.Size, VolumeType: disk.VolumeType,
				}
				view.VolumeAttachments = append(view.VolumeAttachments, attachment)
			}
		}
	}
	return view
}

func (s *Server) createVMs(r *sdktest.Request) (payload, error) {
	request := fake.Body[hyperstackapi.CreateVMsRequest](r)
	environment, flavor, err := s.placement(request.EnvironmentName, request.FlavorName, request.KeyName)
	if err != nil {
		return nil, err
	}
	if request.ImageName == "" && request.VolumeName == "" {
		return nil, badRequest("A VM needs an image or a bootable volume.")
	}
	if len(request.Labels) > maxLabels {
		return nil, badRequest("A VM takes at most %d labels.", maxLabels)
	}
	if s.blocks(request.ImageName, flavor) {
		return nil, badRequest("Image %s does not run on flavor %s.", request.ImageName, flavor.Name)
	}
	names, err := s.freeNames(request.Name, request.Count)
	if err != nil {
		return nil, err
	}
	var created []hyperstackapi.VM
	for _, name := range names {
		v := &vm{VM: hyperstackapi.VM{
			ID: s.newID(), Name: name, Status: hyperstackapi.VMStatusCreating, CreatedAt: s.now(),
			Environment: environment, Flavor: flavor, Labels: request.Labels, CallbackURL: request.CallbackURL,
			Image: &hyperstackapi.ImageRef{Name: request.ImageName}, Keypair: &hyperstackapi.KeypairRef{Name: request.KeyName},
			FloatingIPStatus: hyperstackapi.FloatingIPStatusNone, RequiresPublicIP: request.AssignFloatingIP,
			SecurityRules: s.securityRules(request.SecurityRules),
		}}
		v.planBuild(s.failingVMs[name])
		s.vms[v.ID] = v
		created = append(created, v.VM)
	}
	return payload{"instances": created}, nil
}

func (s *Server) securityRules(requests []hyperstackapi.FirewallRuleRequest) (rules []hyperstackapi.FirewallRule) {
	for i, rule := range requests {
		rules = append(rules, hyperstackapi.FirewallRule{
			ID: i + 1, Status: "SUCCESS", Direction: rule.Direction, EtherType: rule.EtherType, Protocol: rule.Protocol,
			PortRangeMin: rule.GetPortRangeMin(), PortRangeMax: rule.GetPortRangeMax(),
			RemoteIPPrefix: rule.RemoteIPPrefix, CreatedAt: s.now(),
		})
	}
	return rules
}

func (s *Server) freeNames(stem string, count int) ([]string, error) {
	const subnetSize = 250
	if count < 1 || count > subnetSize {
		return nil, badRequest("The count must be from 1 to %d.", subnetSize)
	}
	names := []string{stem}
	if count > 1 {
		names = make([]string, count)
		for i := range names {
			names[i] = fmt.Sprintf("%s-%d", stem, i+1)
		}
	}
	for _, v := range s.vms {
		if slices.Contains(names, v.Name) {
			return nil, nameTaken("VM", v.Name)
		}
	}
	return names, nil
}

func (v *vm) planBuild(fails bool) {
	v.steps = steps{v.become(hyperstackapi.VMStatusBuild)}
	if fails {
		v.steps = append(v.steps, v.become(hyperstackapi.VMStatusError))
		return
	}
	v.steps = append(v.steps, func() {
		v.Status, v.PowerState, v.VMState = hyperstackapi.VMStatusActive, "RUNNING", "active"
		v.FixedIP = fmt.Sprintf("10.0.%d.%d", v.ID/256%256, v.ID%256)
		if v.RequiresPublicIP {
			v.planFloatingIP()
		}
	})
}

func (v *vm) planFloatingIP() {
	v.FloatingIPStatus = hyperstackapi.FloatingIPStatusAttaching
	v.steps = append(v.steps, func() {
		v.FloatingIPStatus = hyperstackapi.FloatingIPStatusAttached
		v.FloatingIP = fmt.Sprintf("203.0.113.%d", (v.ID+101*v.addresses)%256)
		v.addresses++
	})
}

func (s *Server) deleteVM(_ *sdktest.Request, v *vm) (payload, error) {
	switch {
	case v.Status == hyperstackapi.VMStatusCreating || v.Status == hyperstackapi.VMStatusBuild || v.IsSnapshotting:
		return nil, badRequest("VM %s is busy and cannot be deleted yet.", v.Name)
	case v.Status != hyperstackapi.VMStatusDeleting:
		v.Status = hyperstackapi.VMStatusDeleting
		v.steps = steps{pause, func() {
			delete(s.vms, v.ID)
			s.releaseVolumes(v.ID)
		}}
	}
	return payload{}, nil
}
