#!/usr/bin/env bash
# `make sdk`: generates SDKs from the committed spec into build/sdk, plays through them against a real
# server, then runs Schemathesis. Needs Node.js 20.19 or later, npm and Java 11 or later.
# Arguments choose steps, and by default all run: `SEED=2 openapi/check.sh schemathesis` tries another seed.
set -euo pipefail
cd "$(dirname "$0")/.."

root=$PWD
here=$root/openapi
out=$root/build/sdk
spec=$here/openapi.json

install_python_tools() {
  [ -x "$out/venv/bin/pip" ] || "$root/.venv/bin/python" -m venv "$out/venv"
  "$out/venv/bin/pip" install -q --disable-pip-version-check -r "$here/requirements.txt" -c "$here/constraints.txt"
  PATH=$out/venv/bin:$PATH
}

# Starts a server on a free port and an empty database, and sets $url.
serve() {
  data=$(mktemp -d)
  mkfifo "$data/banner"
  "$root/.venv/bin/tilehall" serve --host 127.0.0.1 --port 0 --database-url "sqlite:///$data/games.db" >"$data/banner" &
  server=$!
  trap 'kill $server; wait $server || true; rm -r "$data"' EXIT
  exec 3<"$data/banner"
  read -r banner <&3
  url=${banner##* }
}

openapi-python-client() {
  rm -rf tilehall_client
  command openapi-python-client generate --path "$spec" --config "$here/openapi-python-client/config.yaml" \
    --meta none --fail-on-warning
  PYTHONPATH=. python "$here/openapi-python-client/play.py" "$url"
}

# Generates and compiles the TypeScript client whose settings are in that folder.
build_with_npm() {
  cp "$here/$1"/{package.json,*.ts,tsconfig.json} "$spec" .
  npm install --no-package-lock --no-audit --no-fund --ignore-scripts
  npm run --silent build
}

hey-api() {
  build_with_npm hey-api
  npm run --silent play "$url"
}

orval() {
  build_with_npm orval
  TILEHALL_URL=$url npm run --silent play
}

openapi-generator() {
  for language in python java go csharp; do
    rm -rf $language
    # Some failures are only logged, with an exit status of 0.
    if ! openapi-generator-cli generate -i "$spec" -c "$here/openapi-generator/$language.yaml" -o $language \
      >$language.log 2>&1 || grep -q '] ERROR ' $language.log; then
      grep -v 'writing file' $language.log
      exit 1
    fi
    echo "Generated $language"
  done
  PYTHONPATH=python python "$here/openapi-generator/play.py" "$url"
}

schemathesis() {
  SCHEMATHESIS_HOOKS=$here/schemathesis/hooks.py \
    st --config-file "$here/schemathesis/schemathesis.toml" run "$spec" --url "$url" --seed "${SEED:-1}"
}

[ $# -gt 0 ] || set -- openapi-python-client hey-api orval openapi-generator schemathesis
install_python_tools
# With a key set, the clients prove that they can send it.
export TILEHALL_CREATE_KEY=let-me-create TILEHALL_MAX_REGISTRATIONS_AN_HOUR=100000
serve
for step; do
  echo "== $step"
  mkdir -p "$out/$step"
  (cd "$out/$step" && "$step")
done
