package models

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"log/slog"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/computekit/computekit/pkg/sdk"
)

// reaches reports whether a secret can be reached from t through the fields that follow accepts.
func reaches(t reflect.Type, follow func(reflect.StructField) bool, seen map[reflect.Type]bool) bool {
	t = leafOf(t)
	if t.Kind() != reflect.Struct || seen[t] {
		return t == secretType
	}
	seen[t] = true
	for field := range t.Fields() {
		if follow(field) && reaches(field.Type, follow, seen) {
			return true
		}
	}
	return false
}

func holdsSecret(t reflect.Type) bool {
	return reaches(t, reflect.StructField.IsExported, map[reflect.Type]bool{})
}

// printed returns value as fmt and both of slog's handlers show it.
func printed(value any) string {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v\n", value, value, value)
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "value", value)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "value", value)
	return out.String()
}

func checkSecrets(t *testing.T) {
	holders := map[reflect.Type]bool{}
	secretsOnly := filler{hidden: true, enters: func(typ reflect.Type, outer []reflect.Type) bool {
		if _, known := holders[typ]; !known {
			holders[typ] = holdsSecret(typ)
		}
		return holders[typ] && !slices.Contains(outer, leafOf(typ))
	}}
	each(t, 100, holdsSecret, func(typ reflect.Type) {
		pointer := secretsOnly.filled(typ)
		inList := sdk.LogValue(map[string]any{"list": []any{pointer.Interface()}})
		for _, value := range []any{pointer.Interface(), pointer.Elem().Interface(), inList} {
			text := printed(value)
			if strings.Contains(text, secretText) || strings.Contains(text, hex.EncodeToString([]byte(secretText))) {
				t.Errorf("a %T shows its secret: %.300s", value, text)
				return
			}
		}
		if text := inList.String(); !strings.Contains(text, `"[redacted]"`) && !hidesAll(typ) {
			t.Errorf("%v was not logged with its secret redacted: %.300s", typ, text)
		}
	})

	// fmt calls no method of a value in an unexported field, and shows only the address of a nested pointer.
	byValue := func(field reflect.StructField) bool { return field.Type.Kind() != reflect.Pointer }
	isStruct := func(typ reflect.Type) bool { return typ.Kind() == reflect.Struct && !isFake(typ) }
	each(t, 2000, isStruct, func(typ reflect.Type) {
		for field := range typ.Fields() {
			if !field.IsExported() && byValue(field) && reaches(field.Type, byValue, map[reflect.Type]bool{}) &&
				!typ.Implements(reflect.TypeFor[fmt.Formatter]()) {
				t.Errorf("fmt would print the secret in %v.%s", typ, field.Name)
			}
		}
	})
}

// hidesAll reports whether every secret of t lies in a field that JSON leaves out.
func hidesAll(t reflect.Type) bool {
	inJSON := func(field reflect.StructField) bool { return field.IsExported() && field.Tag.Get("json") != "-" }
	return !reaches(t, inJSON, map[reflect.Type]bool{})
}

var (
	credentialName = regexp.MustCompile(`(Token|Password|Secret|PrivateKey|APIKey|SecretAccessKey|Kubeconfig)$`)
	harmlessName   = regexp.MustCompile(`(Next|Page|Idempotency)Token$`)
)

// The specs mark the secrets of models. In other types, a credential could be declared as plain text.
func checkCredentialFields(t *testing.T) {
	isOwn := func(typ reflect.Type) bool { return isData(typ) && !isGenerated(typ) }
	each(t, 20, isOwn, func(typ reflect.Type) {
		for field := range typ.Fields() {
			leaf := leafOf(field.Type)
			plain := leaf != secretType && (leaf.Kind() == reflect.String || leaf.Kind() == reflect.Uint8)
			if plain && credentialName.MatchString(field.Name) && !harmlessName.MatchString(field.Name) {
				t.Errorf("%v.%s is named like a credential, but is no sdk.Secret", typ, field.Name)
			}
		}
	})
}
