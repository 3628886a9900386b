# Replay and sampling are a library of their own, since they are all that the public one needs.
file(GLOB_RECURSE replay CONFIGURE_DEPENDS invariants/*.cpp replay/*.cpp sample/*.cpp)
add_library(dustcheck_replay STATIC ${replay} parallel.cpp)
target_link_libraries(dustcheck_replay PUBLIC dustcheck_dsl Threads::Threads PRIVATE spdlog::spdlog)

if(DUSTCHECK_PROGRAM)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "^(invariants/|replay/|sample/|parallel\\.cpp)")
  dustcheck_for_platform(sources)
  add_library(dustcheck_checkers STATIC ${sources})
  target_link_libraries(dustcheck_checkers PUBLIC dustcheck_replay PRIVATE rapidcheck spdlog::spdlog)
endif()
