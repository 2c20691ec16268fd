ui_sources = files('plain.c')
