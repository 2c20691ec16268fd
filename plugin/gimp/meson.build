subdir('ui')

plugin = executable(
  'frostwave',
  files(
    'animation.c',
    'apply.c',
    'arguments.c',
    'errors.c',
    'growth.c',
    'main.c',
    'outputs.c',
    'preset-file.c',
    'presets.c',
    'request.c',
    'settings.c',
    'sources.c',
  ),
  ui_sources,
  import('gnome').compile_resources(
    'preset-resources', meson.project_source_root() / 'data' / 'presets.gresource.xml',
    source_dir: '../../data',
  ),
  c_args: plugin_args,
  dependencies: [ops, gimpui],
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_dir,
)
