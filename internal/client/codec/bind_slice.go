package codec

import "reflect"

const (
	// chunkSize is the most bytes that a spare slice grows to. A longer list continues in another one.
	chunkSize = 64 << 10
	// maxPredicted is the most bytes that are allocated for items before they are seen.
	maxPredicted = 4 << 10
)

// sliceBinding allocates each result once, at its size. Where the last two arrays had one length, it expects
// that length again and fills the result directly. Other items are collected in a spare slice first.
type sliceBinding struct {
	t        reflect.Type
	elem     *binding
	id       int64
	empty    reflect.Value
	itemSize int
}

func bindSlice(t reflect.Type, elem *binding) *binding {
	s := &sliceBinding{t, elem, spareIDs.Add(1), reflect.MakeSlice(t, 0, 0), max(1, int(t.Elem().Size()))}
	return &binding{read: s.read}
}

func (s *sliceBinding) read(d *decoder, v reflect.Value) error {
	v.SetZero()
	if opened, err := d.open('['); !opened {
		return err
	}
	more, err := d.more()
	if !more {
		v.Set(s.empty)
		return err
	}
	if known := d.spare(s.id); known.repeated {
		more, err = s.readInPlace(d, v, known.length)
	}
	if more {
		err = s.readRest(d, v)
	}
	if err != nil {
		return err
	}
	known, length := d.spare(s.id), v.Len()
	known.length, known.repeated = length, length == known.length && length*s.itemSize <= maxPredicted
	return nil
}

// readInPlace reads from one to length items into v, and reports whether more follow.
func (s *sliceBinding) readInPlace(d *decoder, v reflect.Value, length int) (more bool, err error) {
	if err := d.charge(allocated(length * s.itemSize)); err != nil {
		return false, err
	}
	v.Grow(length)
	v.SetLen(length)
	for i := range length {
		if err := s.elem.read(d, v.Index(i)); err != nil {
			return false, err
		}
		more, err = d.more()
		if !more {
			v.SetLen(i + 1)
			break
		}
	}
	return more, err
}

// readRest appends the remaining items, of which there is at least one, to v.
func (s *sliceBinding) readRest(d *decoder, v reflect.Value) (err error) {
	var chunks []reflect.Value
	if v.Len() > 0 {
		chunks = append(chunks, v.Slice(0, v.Len()))
		v.SetZero()
	}
	items := d.borrow(s.id, s.t)
	for count, more := 0, true; more; more, err = d.more() {
		if count == items.Cap() {
			room := count + 1
			if count*s.itemSize >= chunkSize {
				chunks = append(chunks, items)
				items, room, count = reflect.New(s.t).Elem(), count, 0
			}
			if err := d.charge(allocated(room * s.itemSize)); err != nil {
				return err
			}
			items.Grow(room)
		}
		items.SetLen(count + 1)
		if err := s.elem.read(d, items.Index(count)); err != nil {
			return err
		}
		count++
	}
	if err != nil {
		return err
	}
	return s.join(d, v, chunks, items)
}

// join copies the full chunks and then the last one into v, and keeps the last one as the spare.
func (s *sliceBinding) join(d *decoder, v reflect.Value, chunks []reflect.Value, last reflect.Value) error {
	earlier := 0
	for _, chunk := range chunks {
		earlier += chunk.Len()
	}
	total := earlier + last.Len()
	if err := d.charge(allocated(total * s.itemSize)); err != nil {
		return err
	}
	v.Grow(total)
	v.SetLen(total)
	for _, chunk := range chunks {
		v = v.Slice(reflect.Copy(v, chunk), v.Len())
	}
	reflect.Copy(v, last)
	d.used -= int64(earlier * s.itemSize)

	last.Clear()
	last.SetLen(0)
	d.spare(s.id).value = last
	return nil
}
