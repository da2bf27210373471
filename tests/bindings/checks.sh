#!/usr/bin/env bash
# What the tests of the bindings share. scripts/check-bindings sets WORK, a folder outside the
# checkout with two installations, shared/ and static/, and other-abi/libringfx.so.
set -euo pipefail

export tests
tests=$(realpath "$(dirname "$0")")
export installed=$WORK/shared/share/ringfx/bindings
cd "$WORK"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# draws NAME COMMAND...: the example draws the sparks where they must be.
draws() {
    "${@:2}" "$installed/sparks.json" "$WORK/$1.ppm"
    python3 "$tests/picture.py" "$WORK/$1.ppm"
}

# fails_with TEXT COMMAND...: it exits with a failure, not by a signal, and says why.
fails_with() {
    local said status=0
    said=$("${@:2}" 2>&1) || status=$?
    ((status > 0 && status < 128)) || fail "${*:2} exited with $status: $said"
    [[ $said == *"$1"* ]] || fail "${*:2} did not say \"$1\", but: $said"
}

# refuses_another_abi COMMAND...: with a library that gives another version, the example stops.
refuses_another_abi() {
    fails_with "the library is ringfx $OTHER_VERSION, but" "$@" "$installed/sparks.json" "$WORK/refused.ppm"
}
