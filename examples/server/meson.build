enet = dependency('libenet', version: '>= 1.3.17', include_type: 'system', required: false, disabler: true)
server_needs = [
  ronda_dep.partial_dependency(includes: true), enet, libm, dependency('threads'),
  declare_dependency(compile_args: '-D_POSIX_C_SOURCE=200809L', include_directories: '..'),
]

# What the server, the client and the tests' own clients are made of. Each adds a libronda.
server_dep = declare_dependency(
  dependencies: server_needs,
  link_with: static_library('parts', 'guard.c', 'link.c', 'lobby.c', 'player.c', 'protocol.c', 'zone.c',
    dependencies: server_needs,
  ),
)
server = executable('server', 'server.c', dependencies: [server_dep, ronda_dep])
client = executable('client', 'client.c', 'scene.c', '../sdl2/paint.c', dependencies: [server_dep, ronda_dep, sdl2])
