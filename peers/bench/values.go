package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// sameValues checks that our result holds every value that the peer decoded. Ours may hold more,
// since the official structs lack some fields.
func sameValues(ours, theirs any) error {
	have, err := leaves(ours)
	if err != nil {
		return err
	}
	want, err := leaves(theirs)
	if err != nil {
		return err
	}
	if len(want) == 0 {
		return fmt.Errorf("the peer decoded nothing")
	}
	for path, value := range want {
		if !sameLeaf(have[path], value) {
			return fmt.Errorf("at %s we decoded %q and the peer %q", path, have[path], value)
		}
	}
	return nil
}

func sameLeaf(ours, theirs string) bool {
	// Hyperstack's SDK writes times without their zone.
	if ours == theirs || ours == theirs+"Z" {
		return true
	}
	// Nomad's client passes an event's numbers through float64, which rounds its times.
	a, errA := strconv.ParseFloat(ours, 64)
	b, errB := strconv.ParseFloat(theirs, 64)
	return errA == nil && errB == nil && a == b
}

// leaves returns a result's values that are not zero, by JSON path.
func leaves(result any) (map[string]string, error) {
	data, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return nil, err
	}
	found := map[string]string{}
	collect(found, "", tree)
	return found, nil
}

func collect(found map[string]string, path string, node any) {
	switch node := node.(type) {
	case map[string]any:
		for name, child := range node {
			collect(found, path+"/"+name, child)
		}
	case []any:
		for i, child := range node {
			collect(found, path+"/"+strconv.Itoa(i), child)
		}
	case nil:
	default:
		if text := fmt.Sprint(node); text != "" && text != "0" && text != "false" && !strings.HasPrefix(text, "0001-01-01T") {
			found[path] = text
		}
	}
}
