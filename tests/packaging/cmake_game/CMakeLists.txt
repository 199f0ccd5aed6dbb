cmake_minimum_required(VERSION 3.13)
project(game C)
find_package(Ronda 0.1 REQUIRED)

foreach(library ronda static)
  add_executable(game-${library} ../../../examples/smallest_game.c)
  target_link_libraries(game-${library} Ronda::${library})
endforeach()
