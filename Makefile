PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install -q -c constraints.txt
ENGINE := $(shell find engine -name '*.py')

.PHONY: setup serve test test-newest test-postgres test-slow bench lint openapi sdk clean

setup: .venv/built

serve: setup
	$(BIN)/tilehall serve

test: .venv/with-test
	$(BIN)/pytest -q -n 4 --dist worksteal

# In a copy, because a build replaces the compiled engine.
test-newest:
	rm -rf build/newest && mkdir -p build/newest/source
	micromamba create -q -y -p $(CURDIR)/build/newest/python -c conda-forge python
	git ls-files -z | xargs -0 cp --parents -t build/newest/source
	$(MAKE) -C build/newest/source test PYTHON=$(CURDIR)/build/newest/python/bin/python

test-postgres: .venv/with-test
	$(BIN)/pytest -q -n 4 --dist worksteal --postgres -m 'slow or not slow' tests/api tests/server tests/released

test-slow: .venv/with-slow
	$(BIN)/pytest -q -n 2 -m slow
	$(BIN)/pytest -q -m slow --postgres tests/kit/test_tournament_drill.py

bench: .venv/with-bench
	$(BIN)/python -m benchmarks $(PARTS)

lint: .venv/with-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy app engine migrations seeds

openapi: setup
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
	$(INSTALL) pip setuptools mypy pydantic
	$(INSTALL) -q --no-build-isolation -e .
	touch $@

# One of the dependency groups in pyproject.toml.
.venv/with-%: .venv/built
	$(INSTALL) --group $*
	touch $@
