#!/bin/bash
# shellcheck disable=SC2034 # the scripts that read this file use its names
# What the scripts of this folder share.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C.UTF-8

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
top=$(dirname "$here")
work=$(realpath -m "${BUILD:-$top/build-windows}")
downloads=$work/downloads
sysroot=$work/sysroot
program=$work/program
folder=$work/package/Rebote
host=x86_64-w64-mingw32

die() {
  echo "$*" >&2
  exit 1
}

# Each line of pins.txt: a source package, its version, and one file of it with its SHA-256.
pins() {
  grep -v '^#' "$here/pins.txt"
}

pin_of() {
  pins | awk -v package="$1" '$1 == package'
}

# Older Notepads need the mark of UTF-8, and Windows' line ends.
for_notepad() {
  sed '1s/^/\xef\xbb\xbf/; s/$/\r/'
}
