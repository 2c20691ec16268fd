# SPDX-License-Identifier: GPL-3.0-or-later
snowfall = static_library('snowfall', 'snowfall.c', 'tiles.c', dependencies: core_testing)

foreach name : ['coverage', 'detection', 'grounds', 'isometric', 'kernels', 'outputs', 'piles',
                'pixel-art', 'regions', 'shades', 'sheets', 'side-view', 'textures', 'things',
                'views']
  test('snow-' + name,
       executable('test-snow-' + name, name + '.c', link_with: snowfall, dependencies: core_testing),
       suite: 'core', protocol: 'tap', timeout: test_timeout)
endforeach
