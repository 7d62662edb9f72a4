package draft

import "testing"

// The calls, and what they must send, are in testdata/yard_test.go.
func TestADraftIsRightOnTheWire(t *testing.T) {
	run(t, compile(t, draftFrom(t, "testdata/yard.yaml").Text, "yard_test.go"))
}

func TestADraftFromSwaggerIsRightOnTheWire(t *testing.T) {
	run(t, compile(t, draftFrom(t, "testdata/shed.yaml").Text, "shed_test.go"))
}
