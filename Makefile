# Only Go and make are needed, except where a target's line says otherwise.

GO ?= go
TOOLS := $(CURDIR)/.cache/tools
NESTED := peers examples/tracing
NEWEST_GO ?= go1.27.3
NEWEST_KUBE ?= v0.37.2
FAULT_TABLES := hyperstack lightning nomad paasta trainer lightningjobs nomadjobs trainerjobs
LINT_VERSION := v2.12.2
# Set GOLANGCI_LINT to use one that is installed already.
GOLANGCI_LINT ?= $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint
# A cache shared by two checkouts gives one the other's findings, under paths that no exclusion matches.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.cache/lint

.PHONY: help demo generate check-generated test test-nested test-newest test-race vet cross lint drift compat api golden fuzz \
	bench-specctl faults bench e2e

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

demo: generate ## Regenerate, then run a workflow on each fake (LIVE=1: on the Nomad at NOMAD_ADDR)
	$(GO) run ./examples/demo $(if $(LIVE),-live nomad)

generate: ## Turn specs/ into gen/
	$(GO) generate ./...

check-generated: ## Fail if gen/ is not what specs/ gives
	$(GO) run ./cmd/specctl generate --check

test: ## Run the tests that need no server
	$(GO) test ./...

test-nested: ## Run the tests of the nested modules, which download other makers' SDKs and OpenTelemetry
	for module in $(NESTED); do $(GO) -C $$module test ./... || exit; done

test-newest: export GOTOOLCHAIN := $(NEWEST_GO)
test-newest: ## Test the library with the newest Go and client-go, which it downloads; go.mod requires the oldest that work
	mkdir -p .cache && cp go.mod .cache/newest.mod && cp go.sum .cache/newest.sum
	$(GO) get -modfile .cache/newest.mod k8s.io/client-go@$(NEWEST_KUBE) k8s.io/apimachinery@$(NEWEST_KUBE)
	$(GO) test -modfile .cache/newest.mod -mod mod ./pkg/... ./internal/client/... ./e2e/models

test-race: ## Run the clients' and the runtime's tests with the race detector (needs a C compiler)
	$(GO) test -race ./pkg/... ./internal/client/... ./e2e/faults/...

vet: ## Type-check everything
	$(GO) vet -tags e2e ./...
	for module in $(NESTED); do $(GO) -C $$module vet ./... || exit; done

cross: ## Check that the computekit program compiles for macOS and Windows
	for system in darwin windows; do GOOS=$$system $(GO) build -o /dev/null ./cmd/computekit || exit; done

lint: | $(filter $(TOOLS)/%,$(GOLANGCI_LINT)) ## Run golangci-lint on all hand-written code
	for module in . $(NESTED); do (cd $$module && $(GOLANGCI_LINT) run ./...) || exit; done

$(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint:
	GOBIN=$(@D) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

drift: ## Compare specs/ with the upstream documents in COMPUTEKIT_UPSTREAM
	$(GO) run ./cmd/specctl check

compat: ## Fail if the exported Go API breaks against api/, or against the git revision in BASE
	$(GO) run ./internal/dev/cmd/compat $(if $(BASE),-base $(BASE))

api: ## Record additions to the exported Go API in api/ (FORCE=1: also what an unreleased change removed)
	$(GO) run ./internal/dev/cmd/compat -update $(if $(FORCE),-force)

golden: ## Rewrite the generator's sample client after a change to a template
	$(GO) test ./internal/specctl/generate -update

fuzz: ## Run the fuzz target named in FUZZ, for FUZZTIME (default 1m)
	$(GO) test -run '^$$' -fuzz '^$(FUZZ)$$' -fuzztime $(or $(FUZZTIME),1m) -fuzzminimizetime 10x \
		./$$(dirname $$(grep -rl --include '*_test.go' '^func $(FUZZ)(' cmd e2e internal pkg))

bench-specctl: ## Measure reading, comparing and generating descriptions
	$(GO) test -run '^$$' -bench . -benchmem ./internal/specctl/...

faults: ## Run the long form of the fault suite on loopback, and print its figures (CALLS=n sets the faulted calls)
	$(GO) test -C e2e/faults -count 1 -timeout 2h -long $(if $(CALLS),-calls $(CALLS))
	for table in $(FAULT_TABLES); do $(GO) test -C e2e/faults/$$table -count 1 -timeout 1h -long || exit; done

bench: ## Compare speed, memory and size with the official SDKs (a few minutes; ROWS=regexp picks rows)
	$(GO) -C peers run ./bench $(if $(ROWS),-run '$(ROWS)') $(if $(ROUNDS),-rounds $(ROUNDS))

e2e: ## Test against real Nomad and Kubernetes servers (on PATH, or installed with micromamba)
	$(GO) test -tags e2e -count 1 -p 1 -timeout 25m $$($(GO) list -tags e2e ./e2e/... | grep -v -e /e2e/faults -e /e2e/models)
