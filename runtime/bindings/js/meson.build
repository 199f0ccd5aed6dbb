# The runtime as WebAssembly, and the script of the pages that `ronda export --html` writes.
clang = find_program('clang', native: true, required: get_option('web'))
esbuild = find_program('esbuild', native: true, required: get_option('web'))
wasm_opt = find_program('wasm-opt', native: true, required: get_option('web'))
wasm_target = ['--target=wasm32-wasi', '-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext']
wasm_link = ['-nostartfiles', '-Wl,--no-entry']
web = get_option('web').require(
  clang.found() and esbuild.found() and wasm_opt.found() and run_command(
    clang, wasm_target, wasm_link, '-x', 'c', '/dev/null', '-o', '/dev/null', check: false,
  ).returncode() == 0,
  error_message: 'it needs clang with lld, wasi-libc and the compiler runtime for wasm32',
).allowed()
if not web
  subdir_done()
endif

# What a steady tick does not run is made as small as can be. The table also goes without the
# labels and descriptions that only the editor shows.
cold = [
  'level', 'check', 'load', 'inputs', 'net', 'base-codec', 'base-error', 'base-memory',
  'base-number', 'base-symbols', 'base-text', 'body-archetype', 'geometry-box_tree',
  'nav-link_planner', 'nav-link_search', 'nav-nav', 'nav-pivots', 'mesh-stored', 'nav-vertices',
  'nav-wedge', 'patrol-courses', 'patrol-graph', 'patrol-paths', 'patrol-rails', 'patrol-timetable',
  'world-catalogue', 'world-debug', 'world-directory', 'world-enemy', 'world-field', 'world-hash',
  'world-input', 'world-inspect', 'world-patch', 'world-patch_enemy', 'world-roster',
  'geometry-triangle_tree', 'nav-link_air', 'nav-link_floor', 'world-input_control', 'world-path',
  'world-setting', 'world-setup', 'world-slots', 'world-tweaks', 'world-world',
  'mind-boss', 'mind-control', 'mind-evidence', 'mind-hiding', 'mind-orders', 'mind-pool',
  'mind-search', 'mind-steering', 'mind-walls', 'move-intruder', 'nav-outline', 'nav-sites',
  'world-apply', 'world-defence', 'world-naming', 'world-query', 'world-ray', 'world-signals',
  'world-slide', 'world-sweep', 'world-waves',
]
runtime_folder = meson.current_source_dir() / '../..'
wasm_flags = [
  wasm_target, '-flto', '-std=c17', '-ffp-contract=off', '-fno-math-errno',
  '-DRONDA_VERSION="@0@"'.format(meson.project_version()),
  '-I', runtime_folder, '-I', runtime_folder / 'include',
  '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
]
wasm_objects = []
fs = import('fs')
foreach source : runtime_sources
  folder = fs.name(fs.parent(source))
  name = '@0@-@1@'.format(folder, fs.stem(source))
  trimming = [
    folder in cold or name in cold or name.startswith('world-snapshot') ? '-Oz' : '-Os',
    name == 'level-table' ? '-DN_(text)=0' : [],
  ]
  wasm_objects += custom_target(
    input: source,
    output: name + '.o',
    depfile: name + '.d',
    command: [clang, trimming, wasm_flags],
  )
endforeach

wasm_glue = custom_target(
  output: 'glue.c',
  depfile: 'glue.c.d',
  depend_files: declare_sources,
  command: [declare, 'wasm', '@OUTPUT@', header_folder],
)
wasm_objects += custom_target(
  input: wasm_glue,
  output: 'glue.o',
  depfile: 'glue.d',
  command: [clang, '-Oz', wasm_flags],
)

wasm_exports = custom_target(
  output: 'exports.txt',
  depfile: 'exports.txt.d',
  depend_files: declare_sources,
  command: [declare, 'exports', '@OUTPUT@', header_folder],
)

# With the stack first, overflowing it traps. Under 2 GiB, no address is negative in JavaScript.
linked_wasm = custom_target(
  input: wasm_objects,
  output: 'linked.wasm',
  depends: wasm_exports,
  command: [
    clang, wasm_target, wasm_link, '@INPUT@', '-o', '@OUTPUT@',
    '@' + wasm_exports.full_path(), '-Wl,-O2',
    '-Wl,--stack-first,-z,stack-size=524288,--max-memory=2147418112',
  ],
)

# The lowest addresses are the far end of the stack, which nothing reaches.
ronda_wasm = custom_target(
  input: linked_wasm,
  output: 'ronda.wasm',
  command: [
    wasm_opt, '-Os', '--low-memory-unused', '--strip-debug', '--strip-producers',
    '@INPUT@', '-o', '@OUTPUT@',
  ],
  install: true,
  install_dir: get_option('datadir') / 'ronda/web',
)

web_player = custom_target(
  input: js_declarations,
  output: 'player.js',
  command: [find_program('bundle.sh'), esbuild, '@INPUT@', '@OUTPUT@'],
  depend_files: files(
    'player/bodies.js', 'player/camera.js', 'player/chart.js', 'player/cones.js',
    'player/gestures.js', 'player/ground.js', 'player/intruder.js', 'player/keys.js',
    'player/labels.js', 'player/legend.js', 'player/light.js', 'player/looks.js', 'player/main.js',
    'player/markup.js', 'player/pad.js', 'player/pen.js', 'player/picture.js', 'player/story.js',
    'player/timeline.js', 'player/xml.js',
    'src/arrays.js', 'src/codecs.js',
    'src/common.js', 'src/core.js', 'src/element.js', 'src/enemy.js', 'src/error.js',
    'src/handle.js', 'src/level.js', 'src/memory.js', 'src/net.js', 'src/reader.js', 'src/world.js',
  ),
  install: true,
  install_dir: get_option('datadir') / 'ronda/web',
)
