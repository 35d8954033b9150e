PYTHON ?= python3
BIN := .venv/bin
ENGINE := $(shell find engine -name '*.py')

.PHONY: setup serve test lint openapi clean

setup: .venv/built

serve: setup
	$(BIN)/tilehall serve

test: setup
	$(BIN)/pytest -q -n 2

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy app engine migrations seeds

openapi: setup
	$(BIN)/tilehall openapi > openapi/openapi.json

clean:
	rm -rf .venv build
	find engine -name '*.so' -delete

$(BIN)/pip:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt setuptools wheel mypy pydantic

# A compiled module shadows its source, so any change to the engine rebuilds it.
.venv/built: pyproject.toml setup.py constraints.txt $(ENGINE) | $(BIN)/pip
	@echo "Installing Tilehall into .venv and compiling its engine (a minute or two)"
	find engine -name '*.so' -delete
	$(BIN)/pip install -q -c constraints.txt --no-build-isolation -e '.[dev]'
	touch $@
