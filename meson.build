# SPDX-License-Identifier: GPL-3.0-or-later
project(
  'frostwave', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wformat=2',
    '-Wno-unused-parameter',  # callbacks have their signatures set for them
    '-Wno-psabi',  # wide vectors pass only between inline functions
    # These let loops vectorize, the last those over many planes that GCC fears might overlap.
    '-fno-math-errno', '-fno-trapping-math', '--param=vect-max-version-for-alias-checks=100',
    '-ffp-contract=off',  # keeps every CPU level's pixels the same
  ),
  language: 'c',
)
# GIMP allows a GLib as old as this.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_70', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_70',
  language: 'c',
)
if cc.get_id() == 'clang' and get_option('b_sanitize').contains('undefined')
  add_project_arguments(
    '-fsanitize-ignorelist=' + meson.current_source_dir() / 'tests/sanitizer-ignorelist.txt',
    language: 'c',
  )
endif

# A project that has this one as a subproject wants the library alone.
standalone = not meson.is_subproject()
wants_plugin = get_option('plugin').disable_auto_if(not standalone)

gegl = dependency('gegl-0.4', version: '>= 0.4.62', required: wants_plugin)
# Its headers draw warnings of their own.
gimpui = dependency('gimpui-3.0', include_type: 'system', required: wants_plugin)
has_plugin = gegl.found() and gimpui.found()
has_library = get_option('library').disable_auto_if(has_plugin).allowed()

subdir('core')

if has_plugin
  subdir('plugin')
  subdir('po')
  subdir('docs')
endif

if standalone and get_option('tests')
  subdir('tests')
  subdir('tests/portable')
  if has_library and host_machine.system() == 'linux' and not meson.is_cross_build()
    subdir('tests/library')
  endif
  if has_plugin and get_option('b_sanitize') == 'thread'
    subdir('tests/threads')
  endif
endif
if get_option('bench')
  subdir('tests/bench')
endif

summary({'GIMP plug-in and GEGL module': has_plugin, 'Library': has_library}, bool_yn: true)
