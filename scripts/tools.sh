# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. They go in the user's cache folder, where every
# clone shares them. Only browsers, fonts and compilers for the listings come from the system's packages.
#
# Each download is checked: by the checksum below, by a lock file, or by apt's signatures.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
# Trunk.toml has it too.
BINARYEN_VERSION=121
WASM_TARGET=wasm32-unknown-unknown
CACHE=${MAGIC_SQUARES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/magic-squares}

# conda-forge's packages. The checksums are those for Linux on x86-64; elsewhere the channel's index gives them.
RUST=rust=$RUST_VERSION#d084a53a1ce2cea8d6f9cf45108e516a629118dd3f8fb3113d87d1dcd3eea669
RUST_FOR_WASM=rust-std-$WASM_TARGET=$RUST_VERSION#683b5ea233d9c28a30761c5a80eb1e2f967dee9eb6832c02b5652596ab7234aa
TRUNK=trunk=$TRUNK_VERSION#557ed80a05771df522f6b5aac9e5cc36c9d1f420508f4dc57a3a8783b8cd2787
NODE=nodejs=22.22.3#9516dbc3101c01d319286f4d8c51623b9ff7484614aafa66edcb35eccfef0b85
BINARYEN=binaryen=$BINARYEN_VERSION#01233c9dc409bd6285c03598409d6f9b86aaad88005088b2d72de54ed06d44f1
SHELLCHECK=shellcheck=0.11.0#09335c4ce927c3c47ffbe4f13c18b21cc0bf7b661dba8f7caba699f9e9f26bf3
ACTIONLINT=actionlint=1.7.12#1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209

say() { printf '\n==> %s\n' "$*"; }
fail() { printf 'dev: %s\n' "$*" >&2 && exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# limit SECONDS COMMAND...: gives up on a command that hangs. Perl stands in where macOS has no `timeout`.
limit() {
  local status=0
  if has timeout; then
    timeout --foreground --kill-after=10 "$@" </dev/null || status=$?
  else
    perl -e 'alarm shift; exec @ARGV or exit 127' "$@" </dev/null || status=$?
  fi
  case $status in 124 | 137 | 142) printf 'dev: gave up on "%s" after %s seconds\n' "${*:2}" "$1" >&2 ;; esac
  return "$status"
}

# use_installed NAME: puts an earlier installation on PATH. An interrupted one has no stamp.
use_installed() { [[ -e $CACHE/$1/.installed ]] && export PATH=$CACHE/$1/bin:$PATH; }

# from_conda NAME=VERSION#CHECKSUM...: fails if there is no conda client, or it cannot install them.
from_conda() {
  local name=${1%#*} client package packages=()
  name=${name/=/-}
  use_installed "$name" && return
  for package; do
    if [[ $(uname -sm) == "Linux x86_64" ]]; then packages+=("${package/\#/[sha256=}]"); else packages+=("${package%#*}"); fi
  done
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "Installing $name from conda-forge in $CACHE"
    rm -rf "${CACHE:?}/$name" && mkdir -p "$CACHE"
    limit 900 "$client" create --quiet --yes --prefix "$CACHE/$name" --override-channels --channel conda-forge "${packages[@]}" || continue
    touch "$CACHE/$name/.installed" && use_installed "$name" && return
  done
  return 1
}

# from_cargo NAME ARGUMENT...
from_cargo() {
  local name=$1
  shift
  use_installed "$name" && return
  say "Compiling $name into $CACHE, once"
  limit 2400 cargo install --quiet --locked --root "$CACHE/$name" --target-dir "$CACHE/$name/target" "$@" || fail "could not install $name"
  rm -rf "${CACHE:?}/$name/target" && touch "$CACHE/$name/.installed" && use_installed "$name"
}

# from_apt PACKAGE...: never waits for a password.
from_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  [[ $(id -u) == 0 ]] || as_root=(sudo --non-interactive "${as_root[@]}")
  say "Installing $* with apt"
  limit 300 "${as_root[@]}" apt-get update -qq &&
    limit 1500 "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

rust_is_new_enough() {
  local needed have
  needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
  have=$(rustc --version 2>/dev/null | cut -d. -f2)
  [[ ${have:-0} -ge $needed ]]
}

rust_is_ready() { rust_is_new_enough && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]; }

need_rust() {
  rust_is_ready && return
  # conda-forge comes first: where rustup cannot download, it hangs until the limit.
  from_conda "$RUST" "$RUST_FOR_WASM" && return
  if has rustup && rust_is_new_enough; then
    say "Adding the $WASM_TARGET target with rustup"
    limit 120 rustup target add "$WASM_TARGET" && return
  fi
  fail "found no recent Rust with the $WASM_TARGET target. Run 'rustup update' and 'rustup target add $WASM_TARGET', or install micromamba, and try again."
}

need_node() {
  export PATH=$PWD/node_modules/.bin:$PATH
  node -e 'process.exit(+!process.features.require_module)' 2>/dev/null || from_conda "$NODE" ||
    fail "install Node.js 20.19 or later, and try again."
}

need_node_packages() {
  need_node
  limit 600 node scripts/packages.js
}

# The program must be of the same version as the library.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] && return
  grep -q "=$version\"" scripts/bindgen/Cargo.toml || fail "set the version in scripts/bindgen/ to $version, as in Cargo.lock."
  from_cargo "bindgen-$version" --path scripts/bindgen
}

need_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $BINARYEN_VERSION"* ]] || from_conda "$BINARYEN" ||
    fail "install micromamba, or binaryen $BINARYEN_VERSION, and try again."
}

# need_page_tools PROFILE: meanwhile it compiles the program and packs the compilers, which Trunk then finds done.
need_page_tools() {
  need_rust
  need_node
  # It fetches NumPy's wheel.
  python3 -m pip --version >/dev/null 2>&1 || from_apt python3-pip || fail "install Python with pip, and try again."
  limit 600 cargo fetch --quiet --locked
  limit 1800 cargo build --locked --profile "$1" --target "$WASM_TARGET" &
  local compiling=$!
  (need_node_packages && node -e 'import("./scripts/compilers.js").then((module) => module.compilers())') &
  local packing=$!
  [[ $(trunk --version 2>/dev/null) == "trunk $TRUNK_VERSION" ]] || from_conda "$TRUNK" || from_cargo "trunk-$TRUNK_VERSION" "trunk@$TRUNK_VERSION" --debug
  [[ $1 != release ]] || need_wasm_opt
  need_wasm_bindgen
  wait "$packing"
  # Trunk reports a program that does not compile, and `serve` then waits for the next edit.
  wait "$compiling" || true
}

# find_chromium NAME...: exports CHROMIUM.
find_chromium() {
  local name
  for name; do
    has "$name" && CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  return 1
}

# The headless shell is Chromium without its windows, and takes under half the time to open a page.
need_browser() {
  find_chromium "${CHROMIUM:-}" chromium-headless-shell && return
  from_apt chromium-headless-shell || true
  find_chromium chromium-headless-shell chromium google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ||
    fail "install Chromium, or set CHROMIUM to its path, and try again."
}

# need_programs PROGRAM[,ALTERNATIVE]=PACKAGE...
need_programs() {
  local pair programs missing=()
  for pair; do
    programs=${pair%=*}
    has "${programs%,*}" || has "${programs#*,}" || missing+=("${pair#*=}")
  done
  [[ ${#missing[@]} == 0 ]] || from_apt "${missing[@]}"
}

# The listings are compiled and run, and the Python ones are linted.
need_listing_tools() {
  need_programs cc=gcc c++=g++ python3=python3 javac=default-jdk-headless ||
    fail "install C and C++ compilers, Python 3.10 or later and a JDK, and try again."
  need_programs valgrind=valgrind || say "Valgrind is missing, and the test of the checker's growth will be skipped"
  need_python_linters
}

need_python_linters() {
  local name
  name=linters-$(cksum <tests/linters.txt | cut -d' ' -f1)
  use_installed "$name" && return
  say "Installing ruff and mypy in $CACHE/$name"
  { python3 -m venv "$CACHE/$name" || { from_apt python3-venv && python3 -m venv --clear "$CACHE/$name"; }; } &&
    limit 600 "$CACHE/$name/bin/pip" install --quiet --disable-pip-version-check --require-hashes -r tests/linters.txt &&
    touch "$CACHE/$name/.installed"
  use_installed "$name" || fail "could not install ruff and mypy."
}

need_linters() {
  need_python_linters
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    limit 120 rustup component add clippy rustfmt || fail "install clippy and rustfmt, and try again."
  fi
  has shellcheck || from_conda "$SHELLCHECK" || from_apt shellcheck || fail "install ShellCheck, and try again."
  has actionlint || from_conda "$ACTIONLINT" || fail "install actionlint, and try again."
}

need_browser_test_tools() {
  need_browser
  # Whether text fits depends on its font, so the tests need the ones that the page names.
  if [[ $(uname) == Linux && (-z $(fc-list :lang=zh 2>/dev/null) || -z $(fc-list Inter 2>/dev/null)) ]]; then
    from_apt fontconfig fonts-noto-cjk fonts-inter || fail "install the fonts Noto Sans CJK and Inter, and try again."
  fi
  need_programs pdftotext=poppler-utils zbarimg=zbar-tools rsvg-convert=librsvg2-bin ||
    fail "install Poppler, ZBar and librsvg, which read the exported files, and try again."
  need_programs firefox-esr,firefox=firefox-esr WebKitWebDriver=webkit2gtk-driver xvfb-run=xvfb xauth=xauth ||
    say "Firefox or WebKitGTK is missing, and its smoke test will be skipped"
}
