#!/bin/sh
# Stops Compose's nodes, restores a backup, and starts them again whether or not that worked.
# FILE is a file on this machine, or else one in the volume, such as nightly/2027-01-31.backup.
set -eu
[ $# -ge 1 ] || { echo "Usage: $0 FILE [--replace]" >&2 && exit 2; }
file=$1
shift

compose() {
  (cd "$(dirname "$0")/.." && docker compose "$@")
}

trap 'compose up --detach' EXIT
compose stop app replica backup
compose up --detach --wait db
if [ -f "$file" ]; then
  # Not mounted or copied in, since only its owner may read a backup.
  compose run --rm --no-deps -T backup \
    sh -c 'file=$(mktemp) && cat >"$file" && tenfold restore "$file" "$@"' sh "$@" <"$file"
else
  compose run --rm --no-deps -T backup tenfold restore "$file" "$@"
fi
