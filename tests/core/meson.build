# SPDX-License-Identifier: GPL-3.0-or-later
core_testing = declare_dependency(
  link_with: static_library(
    'core-testing', files('levels.c', 'picture.c'),
    include_directories: [tests_include, core_private_include],
    dependencies: [core, glib],
  ),
  include_directories: [tests_include, core_private_include],
  dependencies: [core, glib],
)

# One program each, from NAME.c.
core_tests = [
  'components',
  'histogram',
  'lists',
  'morphology',
  'params',
  'row-kernels',
  'warp-kernels',
]

foreach name : core_tests
  test(name, executable('test-' + name, name + '.c', dependencies: core_testing),
       suite: 'core', protocol: 'tap', timeout: test_timeout)
endforeach

test('reference',
     executable('test-reference', 'reference.c', dependencies: core_testing,
                c_args: '-DREFERENCE="@0@"'.format(meson.project_source_root() / 'docs' / 'reference.md')),
     suite: 'core', protocol: 'tap', timeout: test_timeout)

subdir('shockwave')
subdir('snow')
subdir('photo')

# It needs the street that photo/ draws.
test('snow-motion',
     executable('test-snow-motion', 'snow/motion.c', link_with: [street, snowfall],
                dependencies: core_testing),
     suite: 'core', protocol: 'tap', timeout: test_timeout)
