# SPDX-License-Identifier: GPL-3.0-or-later
ops_testing = declare_dependency(
  link_with: static_library(
    'ops-testing', files('collage.c', 'graph.c'),
    include_directories: tests_include,
    dependencies: ops,
  ),
  include_directories: tests_include,
  dependencies: ops,
)

# Exact color conversions, and nothing read from or left in the user's folders.
ops_environment = {
  'BABL_TOLERANCE': '0.0',
  'GEGL_SWAP': 'RAM',
  'XDG_CACHE_HOME': meson.current_build_dir(),
  'XDG_DATA_HOME': meson.current_build_dir(),
}

# One program each, from NAME.c, with the functions whose calls it intercepts.
ops_tests = {
  'analysis': ['fw_scene_new_guided', 'fw_buffer_view_init'],
  'failures': ['malloc', 'calloc'],
  'formats': [],
  'guide': [],
  'properties': [],
  'references': [],
  'registration': [],
  'regions': [],
}

foreach name, intercepted : ops_tests
  wraps = []
  foreach function : intercepted
    wraps += '-Wl,--wrap=' + function
  endforeach
  if cc.has_multi_link_arguments(wraps)
    test('ops-' + name,
         executable('test-ops-' + name, name + '.c', link_args: wraps, dependencies: ops_testing),
         env: ops_environment, suite: 'ops', protocol: 'tap', timeout: test_timeout)
  endif
endforeach
