# The public library asks only these questions, which need neither Graphviz nor RapidCheck.
set(core answer.cpp judge.cpp live_game.cpp run.cpp story.cpp support/opening.cpp support/session.cpp support/suites.cpp
         support/typed_steps.cpp)
add_library(dustcheck_core_requests STATIC ${core})
target_link_libraries(dustcheck_core_requests PUBLIC dustcheck_replay)

if(DUSTCHECK_PROGRAM)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${core})
  add_library(dustcheck_requests STATIC ${sources})
  target_link_libraries(dustcheck_requests PUBLIC dustcheck_core_requests dustcheck_viz dustcheck_import)
  dustcheck_optimise_lightly(dustcheck_requests)
endif()
