subdir('ui')

plugin_dependencies = [ops, gimpui]
plugin = executable(
  'frostwave',
  files(
    'animation.c',
    'apply.c',
    'arguments.c',
    'commit.c',
    'errors.c',
    'growth.c',
    'last-map.c',
    'layers.c',
    'main.c',
    'offsets.c',
    'outputs.c',
    'palette.c',
    'plan.c',
    'preset-file.c',
    'presets.c',
    'renderer.c',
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
  dependencies: plugin_dependencies,
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_dir,
)
