package testenv

import (
	"fmt"
	"reflect"
	"slices"
)

// ExtraMembers lists, as sorted "Type.member", the members anywhere in v that landed in an Extra field because their
// model lacks them. Such members survive a round trip, so [AssertNoLoss] alone does not show a gap in a spec.
func ExtraMembers(v any) []string {
	members := collectExtra(reflect.ValueOf(v))
	slices.Sort(members)
	return slices.Compact(members)
}

func collectExtra(v reflect.Value) []string {
	var members []string
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return collectExtra(v.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, element := range v.Seq2() {
			members = append(members, collectExtra(element)...)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			switch {
			case field.Type.String() == "sdk.Extra":
				for name := range value.Seq() {
					members = append(members, fmt.Sprintf("%s.%s", v.Type().Name(), name))
				}
			case field.IsExported():
				members = append(members, collectExtra(value)...)
			}
		}
	}
	return members
}
