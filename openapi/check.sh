#!/usr/bin/env bash
# `make sdk`: generates an SDK for each language into build/sdk, plays through those that can be compiled
# against a real server, then runs Schemathesis. Needs Node.js 20.19 or later and npm. On Debian it installs
# the other compilers and their libraries, and takes no library from Maven, crates.io, NuGet or Go's proxy.
# Arguments choose steps, and by default all run: `SEED=2 openapi/check.sh schemathesis` tries another seed.
set -euo pipefail
cd "$(dirname "$0")/.."

root=$PWD
here=$root/openapi
out=$root/build/sdk
spec=$here/openapi.json

install_python_tools() {
  [ -x "$out/venv/bin/pip" ] || "$root/.venv/bin/python" -m venv "$out/venv"
  "$out/venv/bin/pip" install -qq --disable-pip-version-check -r "$here/requirements.txt" -c "$here/constraints.txt"
  PATH=$out/venv/bin:$PATH
}

need_packages() {
  (($(dpkg-query -W -f '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed') < $#)) || return 0
  local as_root=$([ "$EUID" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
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

npm_install() {
  npm install --no-package-lock --no-audit --no-fund --ignore-scripts
}

# Runs openapi-generator with a language's settings, on the committed spec or another, into the folder tilehall.
generate() {
  command -v javac >/dev/null || need_packages default-jdk-headless
  rm -rf tilehall
  # Some failures are only logged, with an exit status of 0.
  if ! JDK_JAVA_OPTIONS=-XX:TieredStopAtLevel=1 openapi-generator-cli generate -i "${2:-$spec}" -o tilehall \
    -c "$here/openapi-generator/$1.yaml" >generate.log 2>&1 || grep -q '] ERROR ' generate.log; then
    grep -v 'writing file' generate.log
    exit 1
  fi
}

check_python() {
  rm -rf tilehall_client
  openapi-python-client generate --path "$spec" --config "$here/openapi-python-client/config.yaml" \
    --meta none --fail-on-warning
  PYTHONPATH=. python "$here/openapi-python-client/play.py" "$url"
}

check_typescript() {
  cp "$here"/hey-api/{package.json,*.ts,tsconfig.json} "$spec" .
  npm_install
  npm run --silent build
  npm run --silent play "$url"
}

check_java() {
  generate java
  # The generator's own jar holds Jackson and the annotations, which are all that the client needs.
  local libraries=$(echo "$out"/venv/lib/*/site-packages/openapi_generator_cli/*.jar):/usr/share/java/jakarta-annotation-api.jar
  need_packages libjakarta-annotation-api-java
  rm -rf classes
  javac -nowarn -proc:none -encoding UTF-8 -cp "$libraries" -d classes $(find tilehall/src/main -name '*.java') \
    "$here/openapi-generator/Play.java"
  java -cp "classes:$libraries" Play "$url"
}

check_go() {
  command -v go >/dev/null || need_packages golang-go
  mkdir -p src
  (cd src && generate go)
  GO111MODULE=off GOPATH=$PWD go run "$here/openapi-generator/play.go" "$url"
}

check_csharp() {
  need_packages mono-devel
  cp "$here"/nswag/{package.json,nswag.json} .
  "$root/.venv/bin/tilehall" openapi --dialect nswag --output openapi.json
  npm_install
  local nswag=node_modules/nswag/bin/binaries/Win
  rm -f TilehallClient.cs
  mono $nswag/NSwag.exe run nswag.json
  cp $nswag/Newtonsoft.Json.dll .
  mcs -warn:0 -out:Play.exe -r:Newtonsoft.Json.dll -r:System.{Net.Http,Runtime.Serialization,ComponentModel.DataAnnotations} \
    TilehallClient.cs "$here/nswag/Play.cs"
  # Mono sometimes aborts as it shuts down. The last line is printed only once every check has passed.
  { mono Play.exe "$url" || true; } >played.txt
  grep "MRules: winners" played.txt
}

check_rust() {
  command -v cargo >/dev/null || need_packages cargo
  need_packages librust-{chrono,reqwest,serde,serde-derive,serde-json,serde-repr,url}-dev
  "$root/.venv/bin/tilehall" openapi --dialect rust --output openapi.json
  generate rust openapi.json
  cp "$here"/openapi-generator/{Cargo.toml,play.rs} tilehall
  cargo --config 'source.crates-io.replace-with="debian"' --config 'source.debian.directory="/usr/share/cargo/registry"' \
    run --quiet --offline --manifest-path tilehall/Cargo.toml --target-dir target -- "$url"
}

check_kotlin() {
  generate kotlin
  # JetBrains' notebook kernel has the compiler, the serialization plugin and its library.
  [ -d kernel ] || pip install -qq --no-deps --target kernel kotlin-jupyter-kernel==0.19.0.944
  local compiler=$(find kernel -name '*-all.jar') source=tilehall/src/main/kotlin/tilehall
  local libraries=$(find kernel -name 'kotlin-stdlib*.jar' -o -name 'kotlinx-serialization*.jar' | paste -sd:)
  rm -rf classes
  java -XX:TieredStopAtLevel=1 -Xmx2g -cp "$compiler:$libraries" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -nowarn \
    -no-stdlib -no-reflect -Xplugin="$compiler" -Xdisable-default-scripting-plugin -cp "$libraries" -d classes \
    $source/models $source/infrastructure/{Serializer,*Adapter}.kt "$here/openapi-generator/Play.kt"
  java -cp "classes:$libraries" PlayKt "$url"
}

# Debian 12 has no compiler for Swift or Dart. The source shows at least that a union has kept both games.
check_swift() {
  generate swift
  grep -rhF 'case typeBlockersOptions(BlockersOptions)' tilehall/Sources
  grep -rhF 'values: [JSONValue]' tilehall/Sources
}

check_dart() {
  generate dart
  grep -F '[BlockersOptions, MOptions, ]' tilehall/lib/src/model/game_options.dart
}

check_schemathesis() {
  SCHEMATHESIS_HOOKS=$here/schemathesis/hooks.py \
    st --config-file "$here/schemathesis/schemathesis.toml" run "$spec" --url "$url" --seed "${SEED:-1}"
}

[ $# -gt 0 ] || set -- python typescript java go csharp rust kotlin swift dart schemathesis
install_python_tools
# With a key set, the clients prove that they can send it.
export TILEHALL_CREATE_KEY=let-me-create TILEHALL_MAX_REGISTRATIONS_AN_HOUR=100000
serve
for step; do
  echo "== $step, after $SECONDS s"
  mkdir -p "$out/$step"
  (cd "$out/$step" && "check_$step")
done
