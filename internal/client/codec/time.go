package codec

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	zonelessLayout  = "2006-01-02T15:04:05"
	microTimeLayout = "2006-01-02T15:04:05.000000Z07:00"
)

// rareLayouts are what Python servers write besides RFC 3339. Parsing allows a fraction after the seconds.
var rareLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07",
	"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05Z0700", "2006-01-02 15:04:05Z07", time.DateTime,
	"2006-01-02T15:04", time.DateOnly, "Mon, 02 Jan 2006 15:04:05 GMT",
}

// unixUnit returns what a numeric time counts, or 0 for a time that is text.
func unixUnit(wire string) time.Duration {
	switch wire {
	case wireUnix:
		return time.Second
	case wireUnixMilli:
		return time.Millisecond
	case wireUnixNano:
		return time.Nanosecond
	}
	return 0
}

// setTime takes a count of unit since 1970, unless unit is 0, or a time in text.
func setTime(out *time.Time, text []byte, unit time.Duration) error {
	*out = time.Time{}
	if len(text) == 0 {
		return nil
	}
	if unit == time.Nanosecond { // the commonest, which needs no division
		if count, ok := parseDigits(text); ok && count != 0 {
			*out = time.Unix(0, count).UTC()
			return nil
		}
	}
	if unit != 0 {
		if count, rest, ok := parseCount(text, unit); ok {
			if perSecond := int64(time.Second / unit); count != 0 || rest != 0 {
				*out = time.Unix(count/perSecond, count%perSecond*int64(unit)+int64(rest)).UTC()
			}
			return nil
		}
	}
	return parseTime(text, out)
}

// parseTime reads a time without a zone as UTC.
func parseTime(text []byte, out *time.Time) error {
	zoned := text
	if clock := text[min(len(text), len(zonelessLayout)):]; !strings.ContainsAny(string(clock), "Z+-") {
		var buffer [40]byte
		zoned = append(append(buffer[:0], text...), 'Z')
	}
	if out.UnmarshalText(zoned) == nil {
		return nil
	}
	for _, layout := range rareLayouts {
		if parsed, err := time.Parse(layout, string(text)); err == nil {
			*out = parsed
			return nil
		}
	}
	return mismatch("want a time such as 2006-01-02T15:04:05Z")
}

// parseCount splits a decimal count of units into whole units and the rest.
func parseCount(text []byte, unit time.Duration) (count int64, rest time.Duration, ok bool) {
	if count, err := strconv.ParseInt(string(text), 10, 64); err == nil {
		return count, 0, true
	}
	whole, fraction := shiftPoint(string(text), 0)
	count, err := strconv.ParseInt(whole, 10, 64)
	billionths, _ := strconv.ParseInt((fraction + "000000000")[:9], 10, 64)
	rest = time.Duration(billionths) * unit / time.Second
	if text[0] == '-' {
		rest = -rest
	}
	return count, rest, err == nil
}

func formatTime(t time.Time, wire string) string {
	if unixUnit(wire) != 0 && t.IsZero() {
		return "0"
	}
	switch wire {
	case wireUnix:
		return formatSeconds(t.Unix(), int64(t.Nanosecond()))
	case wireUnixMilli:
		return strconv.FormatInt(t.UnixMilli(), 10)
	case wireUnixNano:
		return strconv.FormatInt(t.UnixNano(), 10)
	case wireZoneless:
		return t.UTC().Format(zonelessLayout)
	case wireMicroTime:
		return t.UTC().Format(microTimeLayout)
	}
	return t.Format(time.RFC3339Nano)
}

// formatSeconds writes seconds + nanos/1e9, for nanos from 0 up to one second.
func formatSeconds(seconds, nanos int64) string {
	if nanos == 0 {
		return strconv.FormatInt(seconds, 10)
	}
	sign := ""
	if seconds < 0 {
		sign, seconds, nanos = "-", -(seconds + 1), int64(time.Second)-nanos
	}
	return strings.TrimRight(fmt.Sprintf("%s%d.%09d", sign, seconds, nanos), "0")
}

// parseDuration takes a count of the tag's unit, or text such as "1h30m".
func parseDuration(text []byte, wire string) (time.Duration, error) {
	if len(text) == 0 {
		return 0, nil
	}
	places := 0
	if wire == wireSeconds {
		places = 9
	}
	digits := string(text)
	if places > 0 || strings.ContainsAny(digits, ".eE") {
		digits, _ = shiftPoint(string(text), places)
	}
	if nanos, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return time.Duration(nanos), nil
	}
	duration, err := time.ParseDuration(string(text))
	if err != nil {
		return 0, mismatch("want a duration")
	}
	return duration, nil
}

func formatDuration(d time.Duration, wire string) string {
	switch wire {
	case wireDurationText:
		return d.String()
	case wireSeconds:
		seconds, nanos := int64(d/time.Second), int64(d%time.Second)
		if nanos < 0 {
			seconds, nanos = seconds-1, nanos+int64(time.Second)
		}
		return formatSeconds(seconds, nanos)
	}
	return strconv.FormatInt(int64(d), 10)
}
