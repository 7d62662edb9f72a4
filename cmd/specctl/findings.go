package main

import (
	"errors"
	"flag"
	"io"
	"slices"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/report"
)

// threshold is the value of --fail-on.
type threshold string

const (
	failOnAny      threshold = "any"
	failOnBreaking threshold = "breaking"
)

func (t threshold) String() string { return string(t) }

func (t *threshold) Set(name string) error {
	*t = threshold(name)
	if *t != failOnAny && *t != failOnBreaking {
		return errors.New("choose breaking or any")
	}
	return nil
}

// findings holds the flags that diff and check share.
type findings struct {
	format report.Format
	failOn threshold
}

func declareFindings(flags *flag.FlagSet) *findings {
	f := &findings{format: report.Text, failOn: failOnAny}
	flags.Var(&f.format, "format",
		"the `format` of the report: text, markdown, github (annotations), json, or accepted (entries for upstream.yaml)")
	flags.Var(&f.failOn, "fail-on", "the `changes` that give exit status 1: breaking or any")
	return f
}

// finish writes all the changes, and returns errDrift if one reaches the threshold.
func (f *findings) finish(out io.Writer, changes []drift.Change) error {
	if err := f.format.Write(out, changes); err != nil {
		return err
	}
	if slices.ContainsFunc(changes, func(change drift.Change) bool { return change.Breaking || f.failOn == failOnAny }) {
		return errDrift
	}
	return nil
}
