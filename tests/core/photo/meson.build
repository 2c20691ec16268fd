# SPDX-License-Identifier: GPL-3.0-or-later
street = static_library('street', 'street.c', dependencies: core_testing)
sketch = static_library('sketch', 'sketch.c', dependencies: core_testing)

foreach name : ['bokeh', 'card', 'guide', 'icicles', 'kernels', 'light', 'limits', 'memory', 'openwork',
                'patches', 'pins', 'plants', 'prints', 'regions', 'repairs', 'ridges', 'roads',
                'shadows', 'sills', 'strokes', 'surroundings', 'terrain', 'things', 'wind']
  test('photo-' + name,
       executable('test-photo-' + name, name + '.c', link_with: [sketch, street, snowfall],
                  link_args: name == 'memory' ? ['-Wl,--wrap=malloc'] : [],
                  dependencies: core_testing),
       suite: 'core', protocol: 'tap', timeout: test_timeout)
endforeach
