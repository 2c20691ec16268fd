# Every test prints TAP and belongs to the suite that its folder names.
glib = dependency('glib-2.0', version: '>= 2.68')
tests_include = include_directories('.')

# Generous, so that only a hang reaches it, even under the sanitizers on a busy machine.
test_timeout = 600

subdir('core')
