cmake_minimum_required(VERSION 3.18)
project(game C)
find_package(Ronda 0.1 REQUIRED)

foreach(library ronda static)
  add_executable(game-${library} ../../../examples/smallest_game.c)
  target_link_libraries(game-${library} Ronda::${library})
endforeach()

add_executable(game ../../../examples/smallest_game.c)
file(READ ../../../docs/guides/installing.md manual)
string(REGEX MATCH "```cmake([^`]+)" block "${manual}")
cmake_language(EVAL CODE "${CMAKE_MATCH_1}")
