# shellcheck shell=bash
# Runs GIMP on a build of Frostwave, away from the user's own profile. Sourced by tools and tests.

# use_profile FOLDER: from here on, GIMP and GEGL keep all their files in FOLDER.
use_profile() {
  export XDG_CONFIG_HOME=$1/config XDG_DATA_HOME=$1/data XDG_CACHE_HOME=$1/cache
  export GIMP3_DIRECTORY=$1/gimp GIMP3_CACHEDIR=$1/cache GIMP3_TEMPDIR=$1/temp
  unset GEGL_PATH
  mkdir -p "$GIMP3_DIRECTORY" "$GIMP3_TEMPDIR" "$XDG_DATA_HOME"
  printf '(config-version "%s")\n(show-welcome-dialog no)\n(check-updates no)\n' \
    "$(pkg-config --modversion gimp-3.0)" >"$GIMP3_DIRECTORY/gimprc"
}

# install_for_user BUILD: copies a build into the folders of the profile in use.
install_for_user() {
  local plugin=$GIMP3_DIRECTORY/plug-ins/frostwave modules=$XDG_DATA_HOME/gegl-0.4/plug-ins catalog
  install -D -t "$plugin" "$1/plugin/gimp/frostwave"
  install -D -m 644 -t "$modules" "$1/plugin/ops/frostwave.so"
  for catalog in "$1"/po/*/LC_MESSAGES/frostwave.mo; do
    [[ ! -f $catalog ]] || install -D -m 644 "$catalog" "$plugin/locale/${catalog#"$1"/po/}"
  done
}

# script_fu CODE: ends with a non-zero status if the code fails.
script_fu() {
  gimp-console -i -d -f --batch-interpreter=plug-in-script-fu-eval -b "$1" --quit
}

# python_fu CODE: the same for Python. Fonts are loaded, for text layers.
python_fu() {
  gimp-console -i -d --batch-interpreter=python-fu-eval -b "$1" --quit
}
