package testenv

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"
)

// AssertNoLoss fails the test if a value of the recorded JSON is missing from result, or differs there.
// A method that unwraps its reply names the members to descend through, such as "data", "items".
func AssertNoLoss(t testing.TB, recorded []byte, result any, unwrapped ...string) {
	t.Helper()
	lost, err := lostValues(recorded, result, unwrapped)
	if err != nil {
		t.Errorf("comparing with the recorded response: %v", err)
	}
	if len(lost) > 0 {
		t.Errorf("values of the recorded response were lost:\n%s", strings.Join(lost, "\n"))
	}
}

func lostValues(recorded []byte, result any, unwrapped []string) ([]string, error) {
	want, err := parseJSON(recorded)
	if err != nil {
		return nil, err
	}
	for _, name := range unwrapped {
		object, _ := want.(map[string]any)
		member, found := object[name]
		if !found {
			return nil, fmt.Errorf("it has no member %q", name)
		}
		want = member
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	got, err := parseJSON(encoded)
	if err != nil {
		return nil, err
	}
	return differences("$", want, got), nil
}

func parseJSON(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	err := decoder.Decode(&value)
	return value, err
}

// differences treats absent, null and zero alike, because a model leaves zero fields out.
func differences(path string, want, got any) []string {
	if (want == nil || got == nil) && isZero(want) && isZero(got) {
		return nil
	}
	var found []string
	switch want := want.(type) {
	case map[string]any:
		if object, ok := got.(map[string]any); ok || got == nil {
			for _, name := range slices.Sorted(maps.Keys(want)) {
				found = append(found, differences(path+"."+name, want[name], object[name])...)
			}
			return found
		}
	case []any:
		if items, ok := got.([]any); ok && len(items) == len(want) {
			for i := range want {
				found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), want[i], items[i])...)
			}
			return found
		}
	default:
		if sameScalar(want, got) || want == "" && isZero(got) {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s: recorded %v, got %v", path, want, got)}
}

func isZero(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(value)), func(v any) bool { return !isZero(v) })
	case []any:
		return len(value) == 0
	case json.Number:
		return sameNumber(value.String(), "0")
	case string:
		moment, isTime := parseTime(value)
		return value == "" || value == "0" || value == "0s" || sameDecimal(value, "0") || isTime && moment.IsZero()
	default:
		return value == nil || value == false
	}
}

func sameScalar(want, got any) bool {
	wantText, wantIsString := want.(string)
	gotText, gotIsString := got.(string)
	_, wantIsNumber := want.(json.Number)
	_, gotIsNumber := got.(json.Number)
	switch {
	case wantIsString && gotIsString:
		return wantText == gotText || sameDecimal(wantText, gotText) ||
			sameTime(wantText, gotText) || sameDuration(wantText, gotText)
	case wantIsNumber || gotIsNumber:
		return sameNumber(fmt.Sprint(want), fmt.Sprint(got))
	default:
		return want == got
	}
}

// sameNumber compares whole numbers exactly, and fractions as a float64 holds them.
func sameNumber(a, b string) bool {
	x, okX := new(big.Rat).SetString(a)
	y, okY := new(big.Rat).SetString(b)
	if !okX || !okY {
		return false
	}
	if x.IsInt() {
		return x.Cmp(y) == 0
	}
	floatX, _ := x.Float64()
	floatY, _ := y.Float64()
	return floatX == floatY
}

// sameDecimal needs a point or an exponent in the recorded text, since bare digits such as "007" may be a name.
func sameDecimal(recorded, got string) bool {
	return strings.ContainsAny(recorded, ".eE") && sameNumber(recorded, got)
}

func sameTime(a, b string) bool {
	x, okX := parseTime(a)
	y, okY := parseTime(b)
	return okX && okY && x.Equal(y)
}

func parseTime(text string) (time.Time, bool) {
	for _, layout := range []string{
		time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02 15:04:05Z07:00",
		time.DateTime, time.DateOnly, time.RFC1123,
	} {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment, true
		}
	}
	return time.Time{}, false
}

func sameDuration(a, b string) bool {
	x, errX := time.ParseDuration(a)
	y, errY := time.ParseDuration(b)
	return errX == nil && errY == nil && x == y
}
