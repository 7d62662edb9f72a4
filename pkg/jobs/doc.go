// Package jobs runs one job on any platform.
//
// Import a driver, open a [Target] by its URL, and submit a [Spec]:
//
//	package main
//
//	import (
//		"context"
//		"fmt"
//		"log"
//
//		"github.com/computekit/computekit/pkg/jobs"
//		_ "github.com/computekit/computekit/pkg/jobs/localjobs"
//	)
//
//	func main() {
//		ctx := context.Background()
//		target, err := jobs.Open(ctx, "local")
//		if err != nil {
//			log.Fatal(err)
//		}
//		status, err := target.Run(ctx, jobs.Spec{Name: "greet", Command: []string{"echo", "hello"}})
//		if err != nil {
//			log.Fatal(err)
//		}
//		fmt.Println(status.State, status.Handle)
//	}
//
// # Names and handles
//
// A job's name is its key. Submitting the same name and spec again returns the existing run, live or ended, so a
// program that crashed can simply start over. A handle is one line of text that names one run and never a later one
// of the same name. It holds no credential or address. Store it, and [Attach] to it in any later process.
//
// A command runs once unless the spec asks for retries. Each platform has exceptions, which docs/jobs.md lists: Nomad
// forgets an ended job's name after some hours, for example, and Lightning can start a copy in a race.
//
// # Errors
//
// Errors match the sentinels of package sdk:
//   - [sdk.ErrInvalid]: a bad spec, job file, target or handle.
//   - [sdk.ErrConflict]: the name belongs to a job with another spec.
//   - [sdk.ErrOutcomeUnknown]: the job may have been submitted. Submit the same name and spec again to find out.
//   - [sdk.ErrFailed]: the job ended, and did not succeed.
//   - [sdk.ErrNotFound]: the run was deleted.
//   - [sdk.ErrExpired]: the run's logs were deleted.
//
// What a target cannot honour is [errors.ErrUnsupported], before anything is made.
//
// # Options
//
// Methods take sdk's options, such as [sdk.WithProgress] and [sdk.WithStopOnCancel], and pass the rest to every
// request they make.
//
// # Drivers
//
// Each platform's driver is a package below this one, so a program links only those it imports. To add a platform,
// implement [Driver], call [Register], and test it with package jobstest.
package jobs
