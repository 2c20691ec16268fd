# SPDX-License-Identifier: GPL-3.0-or-later
# The module serves GIMP and the gegl command. The plug-in links the same code, for where GIMP's
# GEGL cannot see the module.
gio = dependency('gio-2.0')
ops = declare_dependency(
  link_with: static_library(
    'frostwave-ops',
    files('anchor.c', 'following.c', 'formats.c', 'guide.c', 'marks.c', 'operation.c', 'packed.c',
          'pages.c', 'pixels.c', 'prefetch.c', 'properties.c', 'register.c', 'render.c',
          'shockwave.c', 'snapshot.c', 'snow.c', 'thumbnail.c', 'words.c'),
    c_args: plugin_args,
    include_directories: plugin_include,
    dependencies: [core, gegl, gio],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  include_directories: plugin_include,
  dependencies: [core, gegl, gio],
)

ops_module = shared_module(
  'frostwave', 'module.c',
  c_args: plugin_args + ['-DFW_LOCALE_DIR="@0@"'.format(get_option('prefix') / plugin_dir / 'locale')],
  dependencies: [ops, dependency('gmodule-no-export-2.0')],
  name_prefix: '',
  name_suffix: host_machine.system() == 'darwin' ? 'dylib' : [],
  install: true,
  install_dir: module_dir,
)
