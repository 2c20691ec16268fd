# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154
# The stage "portable" of tools/test: the core on 64-bit Arm and on Windows.

renders=$builds/renders

# render_spread SYSTEM COMMAND...: COMMAND starts that system's build of spread.c.
render_spread() {
  local picture
  for picture in "$renders"/*.in; do
    "${@:2}" "$picture" "${picture%in}$1" || return
  done
}

# compare_spread SYSTEM COMMAND...
compare_spread() {
  check "render the spread on $1" render_spread "$@" || return 0
  python3 "$project/tests/portable/compare.py" "$renders" "$1" native | tee "$renders/$1.tap" || true
  add_run python3 "$project/tools/lib/tally.py" "$renders/$1.tap"
}

# cross_build SYSTEM MESON_OPTION...
cross_build() {
  check "build the core for $1" build_in_toolchain "$@" --cross-file "$project/tools/lib/cross/$1.ini" \
    -Dwerror=true -Dplugin=disabled -Dlibrary=disabled
}

# fetch_glib_arm64 FOLDER
fetch_glib_arm64() {
  unpack_packages trixie arm64 glib-arm64 "$1" && ln -s usr/lib "$1/lib"
}

glib_arm64=$(root_for glib-arm64 glib-arm64)

# find_tests SYSTEM PATTERN: the core's test programs whose name matches, NUL-separated.
find_tests() {
  find "$builds/$1/tests/core" -type f -regextype egrep -regex ".*/test-($2)" -print0
}

test_arm64() {
  printf "[constants]\nglib = '%s'\n" "$glib_arm64" >"$builds/arm64.ini"
  cross_build arm64 --cross-file "$builds/arm64.ini" || return 0
  # Emulated floats make the tests that render whole pictures slow; the spread stands for those.
  run_each arm64 qemu-aarch64 -L "$glib_arm64" < <(find_tests arm64 "${FROSTWAVE_ARM_TESTS:-[a-z-]*kernels|lists|params}")
  compare_spread arm64 qemu-aarch64 -L "$glib_arm64" "$builds/arm64/tests/portable/spread"
}

# fetch_glib_windows FOLDER: conda-forge's DLLs come without a glibconfig.h, so they get Debian's
# headers, with the types as they are where a long has 32 bits.
fetch_glib_windows() {
  fetch_from_conda libglib --platform win-64 "$1/conda" || return
  mkdir "$1/bin"
  cp "$1"/conda/Library/bin/{glib-2.0-0,intl-8,iconv,charset,pcre2-8}.dll "$1/bin"
  cp -r "$glib_arm64/usr/include/glib-2.0" "$1/include"
  sed -E 's/signed long g/signed long long g/; s/"l([iu]?)"/"ll\1"/; s/(##U?L)\)/\1L)/; s/\((gu?)long\)/(\1int64)/
    s/(SIZEOF_LONG) 8/\1 4/; s/G_OS_UNIX/G_OS_WIN32/; s/(G_M[AXIN]{2}S?SIZE\s+G_M[AXIN]{2}U?)LONG/\1INT64/' \
    "$glib_arm64"/usr/lib/*/glib-2.0/include/glibconfig.h >"$1/include/glibconfig.h"
  # shellcheck disable=SC2016
  printf '%s\n' 'Name: GLib' 'Description: For Windows' 'Version: 2.70' 'Cflags: -isystem ${pcfiledir}/include' \
    'Libs: -L${pcfiledir}/bin -lglib-2.0-0' >"$1/glib-2.0.pc"
}

test_windows() {
  local glib=$glib_arm64-windows
  # Debian's Wine has no preloader, so a heap at a random address takes the place of Windows' shared
  # user data once in some thousand starts, and Wine gives up.
  local wine=(setarch --addr-no-randomize wine)
  local -x WINEPREFIX=$cache/wine WINEDEBUG=-all,err+virtual WINEDLLOVERRIDES=mscoree,mshtml= WINEPATH=$glib/bin
  obtain windows make_once "$glib" fetch_glib_windows || return 0
  printf "[constants]\nglib = '%s'\n" "$glib" >"$builds/windows.ini"
  cross_build windows --cross-file "$builds/windows.ini" || return 0
  mkdir -p "$WINEPREFIX"
  compare_spread windows "${wine[@]}" "$builds/windows/tests/portable/spread.exe"
  run_each windows "${wine[@]}" < <(find_tests windows '.*\.exe')
}

test_portable() {
  install_for portable
  rm -rf "$renders" && mkdir -p "$renders"
  build_as_shipped &&
    check "prepare the pictures" "$project/tools/shell" python3 "$project/tests/portable/compare.py" prepare "$renders" &&
    check "render the spread" render_spread native "$project/tools/shell" "$builds/test/tests/portable/spread" ||
    return 0
  obtain portable make_once "$glib_arm64" fetch_glib_arm64 || return 0
  test_arm64
  test_windows
}
