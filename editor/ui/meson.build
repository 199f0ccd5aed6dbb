gtk_dep = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
)

# Each subfolder adds its files() to ui_sources and its compiled resources to ui_resources.
ui_sources = files(
  'application.c',
  'commands/arrange.c',
  'commands/command.c',
  'commands/edit.c',
  'commands/file.c',
  'commands/finder.c',
  'commands/finds.c',
  'commands/general.c',
  'commands/menus.c',
  'commands/play.c',
  'commands/route.c',
  'commands/view.c',
  'dialogs.c',
  'export_bar.c',
  'keeping.c',
  'keyboard.c',
  'look.c',
  'motion.c',
  'opening.c',
  'recovery.c',
  'settings.c',
  'tabs.c',
  'toast.c',
  'welcome.c',
  'window.c',
  'workspace.c',
)
ui_resources = gnome.compile_resources('window-resources', 'window.gresource.xml',
  source_dir: '../data',
)
foreach part : [
  'canvas', 'panels', 'inspector', 'outline', 'problems', 'timeline', 'play', 'import', 'analysis',
  'levels',
]
  subdir(part)
endforeach

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  dependencies: [editor_deps, gtk_dep],
  link_whole: static_library('ui', ui_sources, ui_resources,
    dependencies: [editor_deps, gtk_dep],
  ),
)

ronda_editor = executable('ronda-editor', 'main.c', program_resources,
  dependencies: ui_dep,
  install: true,
  win_subsystem: 'windows',
)
