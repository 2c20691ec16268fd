core_testing = declare_dependency(
  link_with: static_library(
    'core-testing', files('picture.c'),
    include_directories: [tests_include, core_private_include],
    dependencies: [core, glib],
  ),
  include_directories: [tests_include, core_private_include],
  dependencies: [core, glib],
)

# One program each, from NAME.c.
core_tests = [
  'lists',
]

foreach name : core_tests
  test(name, executable('test-' + name, name + '.c', dependencies: core_testing),
       suite: 'core', protocol: 'tap', timeout: test_timeout)
endforeach

subdir('snow')
