PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install -q -c constraints.txt
SOURCE := app engine examples migrations seeds
ENGINE := $(shell find engine -name '*.py')
SANDBOX_TESTS := tests/kit/test_confinement.py tests/kit/test_contest.py tests/kit/test_runtimes.py
WINDOWS := build/windows
WINDOWS_PYTHON := 3.14
CROSS_BUILD := $(WINDOWS)/tools/bin/python -m tests.windows.cross_build $(WINDOWS)

.PHONY: setup serve test test-drills test-newest test-postgres test-slow test-install test-windows builds
.PHONY: bench lint lint-workflows openapi sdk clean

setup: .venv/built

serve: setup
	$(BIN)/tilehall serve

test: .venv/with-test
	$(BIN)/pytest -q -n 4 --dist worksteal -m 'not slow and not drill'

test-drills: .venv/with-test
	$(BIN)/pytest -q -n 4 --dist worksteal -m 'drill and not slow'

# The last commit, as pip installs it from a git URL with no compiler, on conda-forge's newest Python.
test-newest: .venv/with-slow
	$(BIN)/python -m tests.install.builds newest
	cd build/newest/clone && ../venv/bin/pytest -q -n 4 --dist worksteal
	cd build/newest/clone && ../venv/bin/pytest -q -n 2 -m slow $(SANDBOX_TESTS)

test-postgres: .venv/with-test
	$(BIN)/pytest -q -n 4 --dist worksteal --postgres -m 'slow or not slow' tests/api tests/server tests/released

test-slow: .venv/with-slow
	$(BIN)/pytest -q -n 2 --dist worksteal -m slow --ignore tests/install
	$(BIN)/pytest -q -m slow --postgres tests/kit/test_tournament_drill.py

test-install: .venv/with-slow
	$(BIN)/pytest -q -n 2 --dist worksteal -m slow tests/install

test-windows: $(WINDOWS)/compiled $(WINDOWS)/with-dependencies
	$(CROSS_BUILD) sources
	trap $(WINDOWS)/stop EXIT; $(WINDOWS)/python -m pytest -q -m slow --confcutdir tests/windows $(or $(TESTS),tests/windows) </dev/null 2>&1

# All that the tests compile, which has no time limits and so can run beside other work.
builds: .venv/with-slow
	$(BIN)/python -m tests.install.builds wheel newest uncompiled

bench: .venv/with-bench
	$(BIN)/python -m benchmarks $(PARTS)

lint: .venv/with-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/ruff check --preview --select unspecified-encoding $(SOURCE)
	$(BIN)/mypy $(SOURCE)

# conda-forge's build for x86-64, which the Windows Python's emulator runs on any machine.
lint-workflows: $(WINDOWS)/ready
	CONDA_OVERRIDE_GLIBC=2.36 micromamba create -q -y -p $(CURDIR)/build/actionlint --platform linux-64 -c conda-forge actionlint
	$(WINDOWS)/x86-64 build/actionlint/bin/actionlint .github/workflows/*.yml

# The tour takes its routes from the committed spec, so that is written first.
openapi: .venv/with-test
	$(BIN)/tilehall openapi > openapi/openapi.json
	$(BIN)/python -m tests.spec.record_examples
	$(BIN)/tilehall openapi > openapi/openapi.json

sdk: setup
	openapi/check.sh

clean:
	rm -rf .venv build
	find engine -name '*.so' -delete

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Tilehall needs Python 3.11 or later: name one with PYTHON=")'
	$(PYTHON) -m venv .venv

# A compiled module shadows its source, so any change to the engine rebuilds it.
.venv/built: pyproject.toml setup.py constraints.txt $(ENGINE) | $(BIN)/pip
	@echo "Installing Tilehall into .venv and compiling its engine (a minute or two)"
	find engine -name '*.so' -delete
	$(INSTALL) pip
	$(INSTALL) -q --build-constraint constraints.txt -e .
	touch $@

# One of the dependency groups in pyproject.toml.
.venv/with-%: .venv/built
	$(INSTALL) --group $*
	touch $@

# A Windows Python, and the same version for Linux with all that builds the engine.
$(WINDOWS)/ready: .ci/windows-python
	.ci/windows-python $(WINDOWS) $(WINDOWS_PYTHON)
	micromamba create -q -y -p $(CURDIR)/$(WINDOWS)/tools -c conda-forge python=$(WINDOWS_PYTHON) pip
	touch $@

$(WINDOWS)/compiled: $(WINDOWS)/ready setup.py $(ENGINE)
	$(WINDOWS)/tools/bin/pip install -q -c constraints.txt setuptools mypy packaging pydantic $$(grep -o 'ziglang==[0-9.]*' setup.py)
	$(CROSS_BUILD) engine
	touch $@

$(WINDOWS)/with-dependencies: $(WINDOWS)/ready pyproject.toml constraints.txt | .venv/with-slow
	$(BIN)/python -m tests.windows.cross_build $(WINDOWS) dependencies
	touch $@
