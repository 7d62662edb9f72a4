package trainer

import (
	"reflect"

	"github.com/computekit/computekit/internal/client/codec"
)

// asObject returns a model as plain JSON values, with exact numbers.
func asObject(model any) (map[string]any, error) {
	data, err := codec.Marshal(model)
	if err != nil {
		return nil, err
	}
	var object map[string]any
	err = codec.Unmarshal(data, &object)
	return object, err
}

// mergePatch returns the RFC 7386 patch that turns before into after. It is empty if they are equal.
func mergePatch(before, after map[string]any) map[string]any {
	patch := map[string]any{}
	for name := range before {
		if _, kept := after[name]; !kept {
			patch[name] = nil
		}
	}
	for name, value := range after {
		if reflect.DeepEqual(before[name], value) {
			continue
		}
		oldObject, wasObject := before[name].(map[string]any)
		if newObject, isObject := value.(map[string]any); wasObject && isObject {
			value = mergePatch(oldObject, newObject)
		}
		patch[name] = value
	}
	return patch
}
