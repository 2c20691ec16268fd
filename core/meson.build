# SPDX-License-Identifier: GPL-3.0-or-later
core_include = include_directories('include')
core_private_include = include_directories('.')
libm = cc.find_library('m', required: false)

kernel_sources = []  # built once for each CPU level
core_sources = []
subdir('base')
subdir('imgproc')
subdir('kernels')
subdir('registration')
subdir('shockwave')
subdir('snow')

cpu_levels = {'baseline': []}
core_args = []
if host_machine.cpu_family() == 'x86_64' and cc.has_argument('-march=x86-64-v3')
  # Windows does not align its stack for 32-byte vectors.
  unaligned = host_machine.system() == 'windows' ? ['-Wa,-muse-unaligned-vector-move'] : []
  cpu_levels += {'x86_64_v3': ['-march=x86-64-v3'] + cc.get_supported_arguments(unaligned)}
  core_args += '-DFW_HAVE_X86_64_V3'
endif

kernel_libraries = []
foreach level, flags : cpu_levels
  kernel_libraries += static_library(
    'kernels-' + level, kernel_sources,
    c_args: ['-DFW_LEVEL=' + level] + flags,
    include_directories: [core_include, core_private_include],
    override_options: ['optimization=3'],  # packagers' -O2 would leave the loops scalar
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endforeach

core = declare_dependency(
  link_with: static_library(
    'frostwave-core', core_sources,
    c_args: core_args,
    link_whole: kernel_libraries,
    include_directories: [core_include, core_private_include],
    override_options: ['optimization=3'],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  include_directories: core_include,
  dependencies: libm,
)

if has_library
  # Callers allocate the structs of parameters, which any minor release may lengthen.
  version_parts = meson.project_version().split('.')
  library_options = {
    'c_args': core_args + ['-include', meson.current_source_dir() / 'exports.h'],
    'link_whole': kernel_libraries,
    'include_directories': [core_include, core_private_include],
    'dependencies': libm,
    'override_options': ['optimization=3'],
    'gnu_symbol_visibility': 'hidden',
    'install': true,
  }
  # A DLL would need dllimport on every declaration.
  if host_machine.system() == 'windows'
    core_library = static_library('frostwave', core_sources, kwargs: library_options)
  else
    core_library = library('frostwave', core_sources, kwargs: library_options,
                           version: meson.project_version(),
                           soversion: version_parts[0] + '.' + version_parts[1])
  endif

  install_subdir('include', install_dir: get_option('includedir'), strip_directory: true)
  import('pkgconfig').generate(core_library, description: 'Shockwave and Snow Cover on plain pixels')
  meson.override_dependency(
    'frostwave', declare_dependency(link_with: core_library, include_directories: core_include))
endif
