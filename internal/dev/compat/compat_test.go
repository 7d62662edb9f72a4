package compat_test

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/compat"
)

// Each case is a package of its own, so two loads serve them all. An empty want means that nothing breaks.
var cases = map[string]struct{ before, after, want string }{
	"addition":      {`type T struct{ A int }`, `type T struct{ A, B int }; func (T) M() {}; const C = 1`, ""},
	"renamedparam":  {`func F[T any](a T, f func(x int)) {}`, `func F[U interface{}](b U, g func(y int)) {}`, ""},
	"unexported":    {`type T struct{ a int }; func f() {}`, `type T struct{ b string }`, ""},
	"valuereceiver": {`type T int; func (*T) M() {}`, `type T int; func (T) M() {}`, ""},
	"sealed":        {`type I interface{ A(); x() }`, `type I interface{ A(); B(); x() }`, ""},
	"throughalias":  {`type N = int; func F(int) {}`, `type N = int; func F(N) {}`, ""},
	"removed":       {`type T struct{ A, B int }`, ``, "T is gone"},
	"field":         {`type T struct{ A, B int }`, `type T struct{ A int }`, "T.B is gone"},
	"pointerfield": {`type T struct{ A int }`, `type T struct{ A *int }`,
		"T.A changed\n\twas: field int\n\tnow: field *int"},
	"typeargument": {`type S[T any] func(T); func All() S[int] { return nil }`,
		`type S[T any] func(T); func All() S[uint] { return nil }`,
		"All changed\n\twas: func() S[int]\n\tnow: func() S[uint]"},
	"variadic": {`func F(...int) {}`, `func F([]int) {}`, "F changed\n\twas: func(...int)\n\tnow: func([]int)"},
	"constant": {`const C = "a"`, `const C = "b"`,
		"C changed\n\twas: const untyped string = \"a\"\n\tnow: const untyped string = \"b\""},
	"ptrreceiver": {`type T int; func (T) M() {}`, `type T int; func (*T) M() {}`,
		"T.M changed\n\twas: method ()\n\tnow: *method ()"},
	"widerinterface": {`type I interface{ A() }`, `type I interface{ A(); B() }`,
		"I changed\n\twas: type interface { A }\n\tnow: type interface { A, B }"},
	"comparable": {`type T struct{ A int }`, `type T struct{ A int; B []int }`, "T can no longer be compared"},
	"promoted": {`type b struct{ A int }; type T struct{ *b }`,
		`type b struct{}; type T struct{ *b }`, "T.A is gone"},
	"hiddenalias": {`type t int; func (t) M() {}; type T = t`, `type t int; type T = t`, "T.M is gone"},
	"constraint": {`type S[T any] []T`, `type S[T comparable] []T`,
		"S changed\n\twas: type[any] []$0\n\tnow: type[comparable] []$0"},
}

func surfaceOf(t *testing.T, sources map[string]string) compat.Surface {
	t.Helper()
	files := fstest.MapFS{"go.mod": {Data: []byte("module github.com/computekit/computekit\n\ngo 1.26\n")}}
	for pkg, source := range sources {
		files[pkg+"/p.go"] = &fstest.MapFile{Data: []byte("package p\n" + source)}
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files))
	surface, err := compat.Read(t.Context(), dir)
	require.NoError(t, err)
	return surface
}

func TestBreaks(t *testing.T) {
	before := map[string]string{"gen/dropped": "", "pkg/a/internal/x": "func F() {}"}
	after := map[string]string{"gen/added": "func F() {}"}
	want := []string{"gen/dropped: the package is gone"}
	for name, c := range cases {
		before["pkg/"+name], after["pkg/"+name] = c.before, c.after
		if c.want != "" {
			want = append(want, "pkg/"+name+": "+c.want)
		}
	}
	assert.ElementsMatch(t, want, compat.Breaks(surfaceOf(t, before), surfaceOf(t, after)))
}

func TestListIsReadAsWritten(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, compat.WriteList(dir, compat.Surface{"pkg/old": {"F func()"}}))
	surface := compat.Surface{"pkg/a": {"A var int", "B var int"}, "pkg/a/atest": {"F func()"}}
	require.NoError(t, compat.WriteList(dir, surface))
	read, err := compat.ReadList(dir)
	require.NoError(t, err)
	assert.Equal(t, surface, read)
}
