# Only Go and make are needed, except where a target's line says otherwise.

GO ?= go
TOOLS := $(CURDIR)/.cache/tools
LINT_VERSION := v2.12.2
# Set GOLANGCI_LINT to use one that is installed already.
GOLANGCI_LINT ?= $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint

.PHONY: help demo generate check-generated test test-race vet lint drift compat e2e faults bench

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

test-race: ## Run the clients' and the runtime's tests with the race detector (needs a C compiler)
	$(GO) test -race ./pkg/... $(addprefix ./internal/,codec paging socket stream transport waiting)

vet: ## Type-check everything
	$(GO) vet -tags e2e ./...
	cd peers && $(GO) vet ./...

lint: | $(filter $(TOOLS)/%,$(GOLANGCI_LINT)) ## Run golangci-lint on all hand-written code
	$(GOLANGCI_LINT) run ./...
	cd peers && $(GOLANGCI_LINT) run ./...

$(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint:
	GOBIN=$(@D) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

drift: ## Compare specs/ with the upstream documents in COMPUTEKIT_UPSTREAM
	$(GO) run ./cmd/specctl check

e2e: ## Test against real Nomad and Kubernetes servers (on PATH, or installed with micromamba)
	$(GO) test -tags e2e -count 1 -p 1 -timeout 15m ./e2e/...
