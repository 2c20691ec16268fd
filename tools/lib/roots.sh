# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154
# Other Debian systems, kept as folders of the cache and entered with bwrap. Part of toolchain.sh.

# The status of a command that cannot be had on this system. Its last message says why.
unavailable=77

# root_for NAME JOB...: the folder's name changes with its packages, so a stale one is never used.
root_for() {
  echo "$cache/$1-$(packages_for "${@:2}" | paste -sd, | cksum | cut -d' ' -f1)"
}

# make_once FOLDER COMMAND...: COMMAND fills the folder that it is given as its last argument. That
# gets its name only when complete, so an interrupted run is simply redone.
make_once() (
  local folder=$1
  shift
  [[ -d $folder ]] && exit
  mkdir -p "$cache"
  exec 9>"$folder.lock"
  flock 9
  [[ -d $folder ]] && exit
  rm -rf "$folder.unfinished"
  mkdir "$folder.unfinished"
  "$@" "$folder.unfinished" 9>&- && mv "$folder.unfinished" "$folder"
)

# enter_root ROOT COMMAND...: system folders come from ROOT; all others are the host's, so paths keep their meaning.
enter_root() {
  local root=$1 folder binds=()
  shift
  for folder in /*; do
    case ${folder#/} in
      bin | boot | dev | etc | lib* | lost+found | proc | run | sbin | usr | var) ;;
      *) [[ -d $folder ]] && binds+=(--bind "$folder" "$folder") ;;
    esac
  done
  for folder in etc usr var; do
    binds+=(--ro-bind "$root/$folder" "/$folder")
  done
  for folder in bin lib lib64 sbin; do
    binds+=(--symlink "usr/$folder" "/$folder")
  done
  # Downloads resolve names and trust certificates as the host does.
  binds+=(--ro-bind-try /etc/resolv.conf /etc/resolv.conf)
  binds+=(--ro-bind-try "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" /etc/ssl/certs/ca-certificates.crt)
  exec bwrap "${binds[@]}" --dev /dev --proc /proc --bind-try /var/tmp /var/tmp --ro-bind /etc/passwd /etc/passwd \
    --bind "$project" "$project" --chdir "$PWD" --die-with-parent \
    --setenv PATH /usr/bin:/usr/sbin --setenv LANG C.UTF-8 --unsetenv LC_ALL --setenv FROSTWAVE_IN_ROOT 1 "$@"
}

# bootstrap_debian_13 FOLDER
bootstrap_debian_13() {
  say "building a Debian 13 root in $cache (once; a few minutes, about 3 GB)"
  # Going through tar leaves the files owned by this user, root or not. With --quiet, a failure
  # would name no cause.
  mmdebstrap --variant=apt --format=tar --include="$(packages_for build test lint bench | paste -sd,)" trixie - |
    tar -x --exclude=./dev --no-same-owner -C "$1"
}

# enter_debian_13 COMMAND...
enter_debian_13() {
  local root
  root=$(root_for trixie build test lint bench)
  say "GIMP 3's development files are not on this system, so this runs in a Debian 13 root"
  install_packages mmdebstrap bubblewrap debian-archive-keyring uidmap
  make_once "$root" bootstrap_debian_13 || die "the Debian 13 root could not be built"
  enter_root "$root" "$@"
}

# unpack_packages SUITE ARCHITECTURE JOB FOLDER: the system's own apt-get, as it is configured,
# downloads the job's packages from the system's Debian mirror. Nothing is installed.
unpack_packages() (
  local mirror names apt log
  refuse() { say "$*"; exit "$unavailable"; }

  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 2>/dev/null | grep -m1 '/debian/$') ||
    [[ -n $mirror ]] || refuse "this system has no apt-get with a Debian mirror"
  state=$(mktemp -d)
  trap 'rm -rf "$state"' EXIT
  chmod 755 "$state" # apt downloads as a user of its own
  mkdir -p "$state"/{lists,archives}/partial "$state/none"
  echo "deb $mirror $1 main" >"$state/sources.list"
  touch "$state/status"
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none"
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o "APT::Architecture=$2" -o "APT::Architectures=$2")
  mapfile -t names < <(packages_for "$3")

  say "unpacking Debian's packages for $3 in $cache (once)"
  log=$("${apt[@]}" update --error-on=any 2>&1 &&
    "${apt[@]}" install --download-only --no-install-recommends "${names[@]}" 2>&1) ||
    refuse "apt-get refuses the packages of Debian's suite $1: $(grep -m1 '^E:' <<<"$log")"
  # shellcheck disable=SC2016
  printf '%s\0' "$state"/archives/*.deb | xargs -0 -n 1 -P "$(nproc)" sh -c \
    'dpkg-deb --fsys-tarfile "$1" | tar -x --no-same-owner --exclude=./usr/share/doc -C "$0"' "$4"
)

# unpack_gimp_32 FOLDER: of the packages' own set-up scripts, it does what GIMP needs.
unpack_gimp_32() {
  unpack_packages forky "$(dpkg --print-architecture)" gimp-3.2 "$1" || return
  # shellcheck disable=SC2016
  bwrap --bind "$1" / --dev /dev --proc /proc --setenv PATH /usr/bin:/usr/sbin --chdir / bash -ec '
    mkdir -p etc/ssl/certs var/tmp
    touch etc/{passwd,resolv.conf,ssl/certs/ca-certificates.crt}
    ln -s mawk usr/bin/awk
    dbus-uuidgen --ensure=/etc/machine-id
    printf "%s\n" /usr/lib/*/{blas,lapack} >etc/ld.so.conf.d/blas.conf
    ldconfig
    glib-compile-schemas usr/share/glib-2.0/schemas
    usr/lib/*/gdk-pixbuf-2.0/gdk-pixbuf-query-loaders --update-cache
    update-mime-database usr/share/mime
    fc-cache --system-only
    python3 -m compileall -q -j 0 usr/lib/python3.* usr/lib/python3/dist-packages/gi
    gimp-console --version | grep "version 3\.2\."' >&2
}

# Makes the root $gimp_32.
gimp_32=$(root_for gimp-3.2 gimp-3.2)
make_gimp_32() {
  if [[ -n ${FROSTWAVE_IN_ROOT:-} ]]; then
    say "one root cannot be entered from another; run this outside tools/shell"
    return "$unavailable"
  fi
  install_packages bubblewrap
  make_once "$gimp_32" unpack_gimp_32
}
