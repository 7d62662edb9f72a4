package lightning

import (
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/waiting"
)

// machineOf returns the machine in use or, in the middle of a switch when there is none, the one requested.
func machineOf(status *lightningapi.StudioStatus) *lightningapi.StudioInstance {
	if status.InUse == nil && !isDown(status.Requested) {
		return status.Requested
	}
	return status.InUse
}

func isStopped(status *lightningapi.StudioStatus) bool {
	return isDown(status.InUse) && status.GetInUse().Phase != lightningapi.StudioInstanceStateFailed &&
		isDown(status.Requested)
}

func checkStudio(status *lightningapi.StudioStatus) (waiting.Status, error) {
	progress, err := checkStart(machineOf(status))
	progress.Ready = progress.Ready && status.InUse != nil
	return progress, err
}

func checkStart(instance *lightningapi.StudioInstance) (waiting.Status, error) {
	progress := instanceProgress(instance)
	if isDown(instance) || instance.Phase == lightningapi.StudioInstanceStateStopping {
		return progress, failed(progress.State, progress.Message)
	}
	progress.Ready = instance.GetStartupStatus().TopUpRestoreFinished
	return progress, nil
}

func isDown(instance *lightningapi.StudioInstance) bool {
	return instance == nil || instance.Phase == lightningapi.StudioInstanceStateStopped ||
		instance.Phase == lightningapi.StudioInstanceStateFailed || instance.Phase == lightningapi.StudioInstanceStateDeleted
}

func sameInstance(a, b *lightningapi.StudioInstance) bool {
	return a.StudioInstanceID == b.StudioInstanceID && a.CreationTimestamp.Equal(b.CreationTimestamp) &&
		a.GetComputeConfig().Name == b.GetComputeConfig().Name && a.GetComputeConfig().Spot == b.GetComputeConfig().Spot
}

func instanceProgress(instance *lightningapi.StudioInstance) waiting.Status {
	if instance == nil {
		return waiting.Status{State: "stopped"}
	}
	progress := waiting.Status{State: stateWord(instance.Phase), Message: instance.StatusMessage}
	percent, err := strconv.ParseInt(strings.TrimSuffix(instance.StartupPercentage, "%"), 10, 64)
	if err == nil && percent > 0 {
		progress.Done, progress.Total = percent, 100
	}
	return progress
}
