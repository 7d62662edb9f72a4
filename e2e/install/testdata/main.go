package main

import (
	"context"
	"fmt"

	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	ctx := context.Background()
	fmt.Println("hyperstack", len(must(must(hyperstack.NewClient(hyperstacktest.NewServer().Options()...)).FindFlavors(ctx, hyperstack.FlavorQuery{}))) > 0)
	fmt.Println("lightning", must(must(lightning.NewClient(lightningtest.NewServer().Options()...)).ResolveTeamspace(ctx, lightningtest.Teamspace)).ID != "")
	fmt.Println("nomad", len(must(must(nomad.NewClient(nomadtest.NewServer().Options()...)).Nodes.List(ctx, nil))) > 0)
	fmt.Println("paasta", len(must(must(paasta.NewClient(paastatest.NewServer().Options()...)).Instances.List(ctx, "web"))) > 0)
	fmt.Println("trainer", len(must(must(trainer.NewClient(trainertest.NewServer().Options()...)).ListRuntimes(ctx))) > 0)
}
