#!/usr/bin/env bash
# What the packaging tests share. ctest sets BUILD, VERSION and CC. It leaves the caller in an
# empty temporary folder, with a copy of the host project.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$checkout/tests/packaging/host" "$work"
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT FOUND WANTED
expect() {
    [ "$2" = "$3" ] || fail "$1: found \"$2\", wanted \"$3\""
}

# build SOURCE FOLDER [OPTION...], without optimisation and without the network.
build() {
    cmake -S "$1" -B "$2" -G Ninja --no-warn-unused-cli -DRINGFX_FETCH=NONE "${@:3}"
    cmake --build "$2" --parallel 1
}

# Unpacks the source package into ringfx-source.
unpack_source() {
    cpack --config "$BUILD/CPackSourceConfig.cmake" -B packed
    tar -xf "packed/ringfx-$VERSION-source.tar.gz"
    mv "ringfx-$VERSION-source" ringfx-source
}

host_runs() {
    local printed
    printed=$("$@") || fail "$* got a wrong result"
    expect "the version that $* prints" "$printed" "$VERSION"
}

check_find_package() {
    rm -rf found
    build host found -DFROM=package -DVERSION="$VERSION" -DCMAKE_PREFIX_PATH="$work/$1"
    grep -q "^ringfx_DIR:PATH=$work/$1/" found/CMakeCache.txt || fail "another ringfx was found"
    host_runs found/host
}

check_pkg_config() {
    local libraries=$1 name flags
    export PKG_CONFIG_PATH=$libraries/pkgconfig
    for name in ringfx ringfx-file; do
        expect "the version of $name.pc" "$(pkg-config --modversion $name)" "$VERSION"
        read -ra flags < <(pkg-config --cflags --libs $name)
        [ $name = ringfx ] || flags+=(-DWITH_FILE)
        "$CC" host/host.c -o linked "${flags[@]}"
        host_runs env LD_LIBRARY_PATH="$libraries" ./linked
    done
}

symbols_of() {
    nm --defined-only --extern-only --format=just-symbols "$@" | sed '/^$/d; /:$/d' | sort
}

check_static() {
    expect "symbols without the prefix" \
        "$(symbols_of "$1"/libringfx{,_file}.a | sed '/^ringfx_/d')" ""
}

check_shared() {
    expect "the exports, against the headers' functions" \
        "$(symbols_of --dynamic "$1"/libringfx{,_file}.so)" \
        "$(grep -rhoP 'RINGFX_API [^(]*\b\Kringfx_\w+(?=\()' "$checkout/include" | sort)"
    expect "what libringfx needs besides libc and libm" \
        "$(objdump -p "$1/libringfx.so" | awk '$1 == "NEEDED" && $2 !~ /^(lib[cm]\.|ld-)/')" ""
    expect "the soname" "$(objdump -p "$1/libringfx.so" | awk '$1 == "SONAME" { print $2 }')" \
        "libringfx.so.${VERSION%.*}"
}

# check_examples FOLDER: each example that ringfx's own build made also builds from an installation.
check_examples() {
    build "$1/share/ringfx/examples" examples -DCMAKE_PREFIX_PATH="$work/$1"
    local program
    for program in "$BUILD"/bin/{example,host}_*; do
        [ ! -e "$program" ] || [ -x "examples/bin/${program##*/}" ] ||
            fail "${program##*/} was not built from the installation"
    done
    [ ! -e examples/bin/example_streaming ] || examples/bin/example_streaming
}

# check_prefix FOLDER static|shared: an installation works where it is, and after a move.
check_prefix() {
    check_find_package "$1"
    mv "$1" moved
    check_find_package moved
    local libraries
    libraries=$(dirname "$(find "$work/moved" -name pkgconfig)")
    check_pkg_config "$libraries"
    "check_$2" "$libraries"
    expect "build files that name the checkout or the build" \
        "$(grep -rlF -e "$checkout/" -e "$BUILD/" -e "$work/" "$libraries"/{cmake,pkgconfig})" ""
    local file
    for file in include/ringfx/ringfx.hpp share/ringfx/{README.md,docs/tutorial.md,ringfx_api.json,bindings/{python/pyproject,rust/Cargo}.toml}; do
        [ -f "moved/$file" ] || fail "$file was not installed"
    done
    python3 -B "$checkout/tests/manual/links.py" moved || fail "the installation has dead links"
    moved/bin/ringfx simulate moved/share/ringfx/effects/fountain.json --time 0.1 --capacity 100 |
        grep -E '"alive":\s*100\b' || fail "the installed command did not fill its pool"
}
