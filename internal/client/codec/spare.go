package codec

import (
	"reflect"
	"sync/atomic"
)

// spare is what a decoder keeps for one binding between values.
type spare struct {
	value reflect.Value
	// length is that of a slice binding's last array, and repeated is set if the one before had it too.
	length   int
	repeated bool
}

var spareIDs atomic.Int64

// spare returns the spare with the given id. The pointer is valid until the next value is decoded.
func (d *decoder) spare(id int64) *spare {
	if missing := int(id) + 1 - len(d.spares); missing > 0 {
		d.spares = append(d.spares, make([]spare, missing)...)
	}
	return &d.spares[id]
}

// borrow takes the spare value with the given id, or makes one. A nested use meanwhile makes its own.
func (d *decoder) borrow(id int64, t reflect.Type) reflect.Value {
	kept := d.spare(id)
	value := kept.value
	kept.value = reflect.Value{}
	if !value.IsValid() {
		value = reflect.New(t).Elem()
	}
	return value
}
