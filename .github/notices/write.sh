#!/usr/bin/env bash
# Writes the third-party notices into the folder given. It needs cargo-about and jq.
set -euo pipefail
mkdir -p "$1"
out=$(realpath "$1")
cd "$(dirname "$0")/../.."

cargo fetch --locked
cargo about generate --frozen --fail --config .github/notices/about.toml \
  --output-file "$out/crates.txt" .github/notices/crates.hbs

# The dejavu crate declares only the licence of its code, and not that of the font in it.
manifest=$(cargo metadata --locked --format-version 1 | jq -r '.packages[] | select(.name == "dejavu") | .manifest_path')
cp "$(dirname "$manifest")"/assets/*/LICENSE "$out/dejavu-fonts.txt"

cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$out/rust-standard-library.html"
