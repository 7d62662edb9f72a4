package sdk

import (
	"fmt"

	"github.com/computekit/computekit/internal/client/option"
)

// Progress is one report from a workflow. See [WithProgress].
type Progress struct {
	_ [0]func()

	// Subject names what is being worked on, such as `job "etl"`.
	Subject string
	// State is the subject's state, in the platform's words.
	State string
	// Message adds detail, such as the reason for a delay. It may be empty.
	Message string
	// Done and Total count machines, tasks or bytes. Total is 0 where nothing is counted.
	Done, Total int64
}

// String returns the report as one line, such as `job "etl": running (1/3)`.
func (p Progress) String() string {
	line := p.Subject
	if p.State != "" {
		line += ": " + p.State
	}
	if p.Total > 0 {
		line += fmt.Sprintf(" (%d/%d)", p.Done, p.Total)
	}
	if p.Message != "" {
		line += ": " + p.Message
	}
	return line
}

// WithProgress has a workflow call report whenever its progress changes.
// One workflow's calls never overlap, and it waits for each to return.
func WithProgress(report func(Progress)) Option {
	return checked(nil, func(s *option.Settings) {
		s.Progress = nil
		if report != nil {
			s.Progress = func(p option.Progress) {
				report(Progress{Subject: p.Subject, State: p.State, Message: p.Message, Done: p.Done, Total: p.Total})
			}
		}
	})
}
