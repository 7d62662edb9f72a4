package codec

import (
	"reflect"
	"time"
)

// The values of the wire tag.
const (
	wireUnix         = "unix"
	wireUnixMilli    = "unix-milli"
	wireUnixNano     = "unix-nano"
	wireZoneless     = "zoneless"
	wireMicroTime    = "micro-time"
	wireSeconds      = "seconds"
	wireDurationText = "duration-text"
	wireQuoted       = "quoted"
)

var (
	timeType     = reflect.TypeFor[time.Time]()
	durationType = reflect.TypeFor[time.Duration]()
)
