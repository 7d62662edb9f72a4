package codec

import (
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// setNumber takes a number with or without quotes, and a whole one also as 3.0 or 3e2. nil is null.
func setNumber(v reflect.Value, text []byte) error {
	switch {
	case text == nil:
		v.SetZero()
		return nil
	case v.CanFloat():
		number, err := strconv.ParseFloat(string(text), 64)
		v.SetFloat(number)
		if err != nil {
			return mismatch("want a number")
		}
		return nil
	case setWhole(v, string(text)) || setWhole(v, wholeDigits(text)):
		return nil
	}
	return mismatch("want a whole number within range")
}

// parseDigits takes only digits, whose value fits an int64.
func parseDigits(text []byte) (int64, bool) {
	const maxDigits = 19 // any more could overflow a uint64
	var number uint64
	for _, c := range text {
		if c-'0' > 9 {
			return 0, false
		}
		number = number*10 + uint64(c-'0')
	}
	return int64(number), len(text) > 0 && len(text) <= maxDigits && number <= math.MaxInt64
}

func setWhole(v reflect.Value, digits string) bool {
	if v.CanUint() {
		number, err := strconv.ParseUint(digits, 10, 64)
		v.SetUint(number)
		return err == nil
	}
	number, err := strconv.ParseInt(digits, 10, 64)
	v.SetInt(number)
	return err == nil && !v.OverflowInt(number)
}

// wholeDigits returns a whole number in plain digits, and anything else in a form that does not parse as one.
func wholeDigits(text []byte) string {
	whole, fraction := shiftPoint(string(text), 0)
	if strings.Trim(fraction, "0") != "" {
		return ""
	}
	return whole
}

const maxShift = 400 // past float64's range; stops an exponent from asking for gigabytes of zeros

// shiftPoint multiplies a decimal number by 10^places exactly, which a float64 could not, and returns
// the digits before and after the point. The first is "" if text is no number.
func shiftPoint(text string, places int) (whole, fraction string) {
	if !jsonNumber(text) {
		return "", ""
	}
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		exponent, err := strconv.Atoi(text[at+1:])
		if err != nil || exponent > maxShift || exponent < -maxShift {
			return "", ""
		}
		text, places = text[:at], places+exponent
	}
	whole, fraction, _ = strings.Cut(text, ".")
	if places >= 0 {
		fraction += strings.Repeat("0", max(0, places-len(fraction)))
		return whole + fraction[:places], fraction[places:]
	}
	digits := strings.TrimPrefix(whole, "-")
	sign := whole[:len(whole)-len(digits)]
	digits = strings.Repeat("0", -places) + digits
	point := len(digits) + places
	return sign + digits[:point], digits[point:] + fraction
}

func jsonNumber(text string) bool {
	value := jsontext.Value(text)
	return value.Kind() == '0' && strings.TrimSpace(text) == text && value.IsValid()
}

func isFinite(number float64) bool { return !math.IsNaN(number) && !math.IsInf(number, 0) }

func formatFloat(number float64) string {
	switch {
	case math.IsInf(number, 1):
		return "Infinity"
	case math.IsInf(number, -1):
		return "-Infinity"
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}
