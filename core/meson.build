core_include = include_directories('include')
core_private_include = include_directories('.')
libm = cc.find_library('m', required: false)

kernel_sources = files(
  'kernels/beads.c',
  'kernels/coat.c',
  'kernels/field.c',
  'kernels/packing.c',
  'kernels/photo.c',
  'kernels/refine.c',
  'kernels/resample.c',
  'kernels/ring.c',
  'kernels/rows.c',
  'kernels/survey.c',
  'kernels/table.c',
)

core_sources = files(
  'common/arena.c',
  'common/lists.c',
  'common/noise.c',
  'common/params.c',
  'common/plane.c',
  'common/share.c',
  'common/source.c',
  'kernels/dispatch.c',
  'shockwave/map.c',
  'shockwave/rings.c',
  'shockwave/shockwave.c',
  'shockwave/stamp.c',
  'shockwave/warp.c',
  'snow/content.c',
  'snow/export.c',
  'snow/facing.c',
  'snow/flakes.c',
  'snow/grain.c',
  'snow/hollows.c',
  'snow/ledges.c',
  'snow/lee.c',
  'snow/normals.c',
  'snow/outline.c',
  'snow/paint.c',
  'snow/photo/caps.c',
  'snow/photo/coat.c',
  'snow/photo/colours.c',
  'snow/photo/drifts.c',
  'snow/photo/evidence.c',
  'snow/photo/fields.c',
  'snow/photo/flood.c',
  'snow/photo/focus.c',
  'snow/photo/ground.c',
  'snow/photo/horizon.c',
  'snow/photo/ledges.c',
  'snow/photo/light.c',
  'snow/photo/matte.c',
  'snow/photo/nature.c',
  'snow/photo/palette.c',
  'snow/photo/patches.c',
  'snow/photo/photo.c',
  'snow/photo/pinned.c',
  'snow/photo/relief.c',
  'snow/photo/roofs.c',
  'snow/photo/shadows.c',
  'snow/photo/skin.c',
  'snow/photo/sky.c',
  'snow/photo/smooth.c',
  'snow/photo/view.c',
  'snow/pile-draw.c',
  'snow/pile.c',
  'snow/pins.c',
  'snow/pixel-art.c',
  'snow/relief.c',
  'snow/ridges.c',
  'snow/scene.c',
  'snow/sketch.c',
  'snow/snow.c',
  'snow/trace.c',
  'snow/weather.c',
)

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
