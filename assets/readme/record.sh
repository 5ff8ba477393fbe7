#!/usr/bin/env bash
# Records demo.gif and puzzle.png from real play. Needs vhs, with its ttyd and ffmpeg, and Chromium.
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release --locked

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# vhs starts the first browser that it finds on the PATH, and passes it no flags of ours.
flags="--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
[ "$(id -u)" != 0 ] || flags="$flags --no-sandbox"
printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$(command -v chromium)" "$flags" >"$scratch/chrome"
chmod +x "$scratch/chrome"

export PATH="$scratch:$PWD/../../target/release:$PATH"
BATTLESHIP_HOME="$scratch/demo" vhs demo.tape
BATTLESHIP_HOME="$scratch/puzzle" vhs puzzle.tape --output "$scratch/puzzle.gif"
