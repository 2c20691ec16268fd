# SPDX-License-Identifier: GPL-3.0-or-later
plugin_sources = files('main.c')
subdir('animation')
subdir('apply')
subdir('batch')
subdir('effects')
subdir('presets')
subdir('procedures')
subdir('request')
subdir('ui')

plugin_dependencies = [ops, model, gimpui]
# GIMP's own loaders use these too.
foreach codec : ['libjpeg', 'libpng', 'libwebp', 'libwebpdemux']
  plugin_dependencies += dependency(codec, include_type: 'system')
endforeach
# GIMP's own bundles for other systems cannot be relied on to hold these two.
carried = host_machine.system() in ['windows', 'darwin']
plugin_dependencies += [
  meson.get_compiler('c').find_library('gif', has_headers: 'gif_lib.h', static: carried),
  dependency('libmagic', include_type: 'system', static: carried),
]
plugin = executable(
  'frostwave',
  plugin_sources,
  import('gnome').compile_resources(
    'preset-resources', meson.project_source_root() / 'data' / 'presets.gresource.xml',
    source_dir: '../../data',
  ),
  c_args: plugin_args + [
    '-DFW_MODULE_FILE="@0@"'.format(import('fs').name(ops_module.full_path())),
    '-DFW_GEGL_DIR="@0@"'.format(gegl.get_variable('pluginsdir')),
  ],
  dependencies: plugin_dependencies,
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_dir,
)
