// Package shell wraps a job's command in a POSIX script, for platforms that have no exit code, time limit or retries.
//
// The script runs the command with its arguments untouched, and then prints a trailer that says how it ended. It
// signals only the command itself, and leaves that command's children to the end of the container.
package shell

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// TimeoutCode is the script's exit code after the time limit, as it is for timeout(1).
const TimeoutCode = 124

// script takes the time limit, the grace period, the retries, the tag and the command. Its variables have a prefix,
// since assigning to one that the job exports would change the job's.
//
// A trap interrupts wait, hence the inner loop. The timer is one subshell that signals the script, which knows the
// present attempt's process. The subshell with exec keeps a builtin, such as echo, from standing in for the program.
const script = `_ck_limit=$1 _ck_grace=$2 _ck_retries=$3 _ck_tag=$4 _ck_end= _ck_pid= _ck_timer=
shift 4
_ck_stop() { _ck_end=${_ck_end:-$1}; kill -s "$2" "$_ck_pid" 2>/dev/null; }
trap '_ck_stop stopped TERM' TERM INT HUP
trap '_ck_stop timeout TERM' ALRM
trap '_ck_stop timeout KILL' USR1
if [ "$_ck_limit" -gt 0 ]; then
  (
    trap 'kill $!; exit' TERM
    sleep "$_ck_limit" & wait $!
    kill -s ALRM $$
    sleep "$_ck_grace" & wait $!
    kill -s USR1 $$
  ) >/dev/null 2>&1 &
  _ck_timer=$!
fi
while [ -z "$_ck_end" ]; do
  (exec "$@") &
  _ck_pid=$!
  [ -z "$_ck_end" ] || kill "$_ck_pid"
  while
    wait "$_ck_pid" 2>/dev/null
    _ck_code=$?
    kill -0 "$_ck_pid" 2>/dev/null
  do :; done
  [ "$_ck_code" -ne 0 ] && [ "$_ck_retries" -gt 0 ] || break
  _ck_retries=$((_ck_retries - 1))
done
trap '' TERM INT HUP ALRM USR1
[ -z "$_ck_timer" ] || kill "$_ck_timer" 2>/dev/null
case $_ck_end in timeout) _ck_code=124 ;; stopped) _ck_code=143 ;; esac
[ -z "$_ck_tag" ] || printf '[computekit %s %s %d]\n' "$_ck_tag" "${_ck_end:-exit}" "$_ck_code"
exit "$_ck_code"`

// Wrapper holds the script's settings.
type Wrapper struct {
	// TimeLimit, in whole seconds, covers all attempts. With 0 there is none.
	TimeLimit time.Duration
	// Grace is the time from SIGTERM to SIGKILL at the limit, in whole seconds.
	Grace time.Duration
	// Retries is how often the command runs again after it fails.
	Retries int
	// Tag goes into the trailer, so that no other output is taken for it. The job's fingerprint serves.
	// Without one, no trailer is printed.
	Tag string
}

// Args returns the arguments that run command under the script. The first is "sh".
func (w Wrapper) Args(command []string) []string {
	seconds := func(d time.Duration) string { return strconv.FormatInt(int64(d/time.Second), 10) }
	return append([]string{
		"sh", "-c", script, "computekit", seconds(w.TimeLimit), seconds(w.Grace), strconv.Itoa(w.Retries), w.Tag,
	}, command...)
}

// Quote returns a line that a POSIX shell reads as exactly args.
func Quote(args []string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
	}
	return strings.Join(words, " ")
}

// Outcome is what a trailer says.
type Outcome struct {
	// ExitCode is the command's own code, unless TimedOut or Stopped is set.
	ExitCode int
	// TimedOut says that the time limit ended the command, and Stopped that a signal to the script did.
	TimedOut, Stopped bool
}

var trailer = regexp.MustCompile(`^(exit|timeout|stopped) (\d{1,3})\]\r?\n?$`)

// CutTrailer returns a line of the log without its trailer, and what that says. The outcome is nil if there is none.
// A trailer shares its line with any output that did not end in a newline.
func CutTrailer(line, tag string) (string, *Outcome) {
	start := fmt.Sprintf("[computekit %s ", tag)
	at := strings.LastIndex(line, start)
	if at < 0 {
		return line, nil
	}
	match := trailer.FindStringSubmatch(line[at+len(start):])
	if match == nil {
		return line, nil
	}
	code, _ := strconv.Atoi(match[2]) // at most three digits
	return line[:at], &Outcome{ExitCode: code, TimedOut: match[1] == "timeout", Stopped: match[1] == "stopped"}
}

// Log is a job's log without its trailer.
type Log struct {
	// Outcome is set once the trailer has been read.
	Outcome *Outcome

	source  io.ReadCloser
	reader  *bufio.Reader
	tag     string
	pending string
	// held is the end of a long line's last part, where a trailer may have begun.
	held string
	err  error
}

// NewLog returns the log that source holds.
func NewLog(source io.ReadCloser, tag string) *Log {
	return &Log{source: source, reader: bufio.NewReader(source), tag: tag}
}

// Read implements [io.Reader], in constant memory.
func (l *Log) Read(p []byte) (int, error) {
	for l.pending == "" {
		if l.err != nil {
			return 0, l.err
		}
		part, err := l.reader.ReadSlice('\n')
		line := l.held + string(part)
		if err == bufio.ErrBufferFull { //nolint:errorlint // bufio returns it bare, unlike a source that uses bufio
			keep := max(0, len(line)-len(l.tag)-len("[computekit  timeout 124]\r"))
			l.pending, l.held = line[:keep], line[keep:]
			continue
		}
		text, outcome := CutTrailer(line, l.tag)
		if outcome != nil {
			l.Outcome = outcome
		}
		l.pending, l.held, l.err = text, "", err
	}
	n := copy(p, l.pending)
	l.pending = l.pending[n:]
	return n, nil
}

// Close closes the source.
func (l *Log) Close() error { return l.source.Close() }
