runtime_sources = files(
  'base/angle.c',
  'base/error.c',
  'base/memory.c',
  'base/number.c',
  'base/symbols.c',
  'base/text.c',
  'base/version.c',
  'body/arms.c',
  'body/breed.c',
  'body/doors.c',
  'body/field.c',
  'body/hazards.c',
  'body/health.c',
  'body/missiles.c',
  'body/nearby.c',
  'body/slide.c',
  'body/walk.c',
  'check/bosses.c',
  'check/check.c',
  'check/clearance.c',
  'check/cycles.c',
  'check/factions.c',
  'check/ids.c',
  'check/includes.c',
  'check/message.c',
  'check/moved.c',
  'check/names.c',
  'check/orders.c',
  'check/references.c',
  'check/settings.c',
  'check/spawns.c',
  'check/trees.c',
  'check/walls.c',
  'geometry/box_tree.c',
  'geometry/segment.c',
  'level/element.c',
  'level/leaves.c',
  'level/level.c',
  'level/parse.c',
  'level/query.c',
  'level/reader.c',
  'level/table.c',
  'level/walls.c',
  'level/writer.c',
  'mind/acts.c',
  'mind/boss.c',
  'mind/claims.c',
  'mind/feelings.c',
  'mind/motion.c',
  'mind/orders.c',
  'mind/search.c',
  'mind/sight.c',
  'mind/states.c',
  'mind/targets.c',
  'mind/threat.c',
  'mind/tree.c',
  'mind/turn.c',
  'patrol/graph.c',
  'patrol/rails.c',
  'patrol/rider.c',
  'patrol/riding.c',
  'patrol/timetable.c',
  'world/apply.c',
  'world/cast.c',
  'world/enemy.c',
  'world/field.c',
  'world/hash.c',
  'world/input.c',
  'world/inspect.c',
  'world/names.c',
  'world/play.c',
  'world/roster.c',
  'world/signals.c',
  'world/world.c',
  'xml/load.c',
  'xml/parse.c',
)
subdir('nav')

libm = cc.find_library('m', required: false)
libxml2 = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
public_headers = include_directories('include')

libronda = both_libraries('ronda', runtime_sources,
  c_args: '-DRONDA_BUILDING',
  dependencies: [libm, libxml2],
  gnu_symbol_visibility: 'hidden',
  include_directories: public_headers,
  install: not meson.is_subproject(),
  version: meson.project_version(),
)

# What a game gets: the public API alone.
ronda_dep = declare_dependency(include_directories: public_headers, link_with: libronda)
meson.override_dependency('ronda', ronda_dep)

# What the editor and the tests get: the inner headers too.
runtime_dep = declare_dependency(
  dependencies: [libm, libxml2],
  include_directories: [public_headers, include_directories('.')],
  link_with: libronda.get_static_lib(),
)

if not meson.is_subproject()
  install_subdir('include/ronda', install_dir: get_option('includedir'))
  import('pkgconfig').generate(libronda, description: 'Plays levels made with the Ronda editor')
endif
