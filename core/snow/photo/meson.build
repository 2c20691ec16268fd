#SPDX - License - Identifier : GPL - 3.0 - or -later
core_sources += files ('blurred-frost.c', 'bokeh.c', 'brushwork.c', 'caps.c', 'clouds.c', 'coat.c',
                       'curbs.c', 'daylight.c', 'drifts.c', 'faces.c', 'facing.c', 'footprints.c',
                       'hedges.c', 'icicles.c', 'lamps.c', 'lanes.c', 'lens.c', 'light.c',
                       'lines.c', 'lumps.c', 'occlusion.c', 'openwork.c', 'patches.c', 'photo.c',
                       'plaster.c', 'reflections.c', 'relief.c', 'road.c', 'ruts.c', 'settle.c',
                       'shadows.c', 'shrubs.c', 'surroundings.c', 'terrain.c', 'tile.c', 'toning.c',
                       'undergrowth.c', 'vanishing.c', )
