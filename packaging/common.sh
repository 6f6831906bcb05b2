# What the packaging scripts share. Each takes a BINARY that is already built, or else builds the release, and prints
# the path of each package that it makes.
set -euo pipefail
binary=${1:+$(cd "$(dirname "$1")" && pwd)/$(basename "$1")}
cd "$(dirname "$0")/.."
mkdir -p "${CARGO_TARGET_DIR:-target}/packages"
target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
packages=$target/packages
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
chmod 755 "$stage"
umask 022

# build FILE [TRIPLE]: sets $binary, unless one was given.
build() {
  [ -z "$binary" ] || return 0
  [ -z "${2:-}" ] || [ -d "$(rustc --print target-libdir --target "$2")" ] || rustup target add "$2" >&2
  cargo build --release --locked ${2:+--target "$2"} >&2
  binary=$target/${2:+$2/}release/$1
}

licences() {
  cat LICENSE
  for font in assets/fonts/*-OFL.txt; do
    printf '\n\n'
    cat "$font"
  done
}

# lay_out PREFIX: the program, its menu entry, its manual page and its completions, as Linux has them.
lay_out() {
  local share=$1/share
  install -D -s "$binary" "$1/bin/jeddak"
  install -D -m 644 packaging/jeddak.desktop "$share/applications/jeddak.desktop"
  install -D -m 644 packaging/org.jeddak.Jeddak.metainfo.xml -t "$share/metainfo"
  install -D -m 644 assets/icon.png "$share/icons/hicolor/256x256/apps/jeddak.png"
  mkdir -p "$share"/{doc/jeddak,man/man1,bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
  licences >"$share/doc/jeddak/copyright"
  "$binary" manual | gzip -9n >"$share/man/man1/jeddak.1.gz"
  "$binary" completions bash >"$share/bash-completion/completions/jeddak"
  "$binary" completions zsh >"$share/zsh/vendor-completions/_jeddak"
  "$binary" completions fish >"$share/fish/vendor_completions.d/jeddak.fish"
}
