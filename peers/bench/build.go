package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// goCommand runs the go command in dir, and returns the CPU time that it and its children took.
func goCommand(ctx context.Context, dir string, args ...string) (time.Duration, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	if output, err := command.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("go %v: %w\n%s", args, err, output)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}

// measureSizes builds the programs under onecall/, and never runs them.
func measureSizes(ctx context.Context) ([]figure, error) {
	dir, err := os.MkdirTemp("", "onecall")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if _, err := goCommand(ctx, ".", "build", "-ldflags=-s -w", "-o", dir, "./bench/onecall/..."); err != nil {
		return nil, err
	}
	megabytes := map[string]float64{}
	for _, name := range []string{"bare", "trainer", "trainerpeer", "nomad", "hyperstack", "paasta", "lightning"} {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		megabytes[name] = float64(info.Size()) / 1e6
	}
	detail := func(name, other string) string {
		return fmt.Sprintf("%.2f against %.2f MB", megabytes[name], megabytes[other])
	}
	figures := []figure{
		{"trainer / peer's size", megabytes["trainer"] / megabytes["trainerpeer"], 0.5, detail("trainer", "trainerpeer")},
	}
	for _, name := range []string{"nomad", "hyperstack", "paasta", "lightning"} {
		figures = append(figures,
			figure{name + ", MB over net/http", megabytes[name] - megabytes["bare"], 2.5, detail(name, "bare")})
	}
	return figures, nil
}

func measureGeneration(ctx context.Context) ([]figure, error) {
	if _, err := goCommand(ctx, "..", "generate", "./..."); err != nil { // builds the tools
		return nil, err
	}
	used, err := goCommand(ctx, "..", "generate", "./...")
	return []figure{{"CPU seconds", used.Seconds(), 30, ""}}, err
}
