# What run.py needs under Wine.
shared_library('keyboard', 'keyboard.c', name_prefix: '')
executable('godot-host', 'godot_host.c')
