add_library(dustcheck_web STATIC question.cpp questions.cpp)
target_link_libraries(dustcheck_web PUBLIC dustcheck_requests PRIVATE nlohmann_json::nlohmann_json)
dustcheck_optimise_lightly(dustcheck_web)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

# scripts/page builds the page. Without it, all else is built, and `serve` says what is missing.
file(GLOB built CONFIGURE_DEPENDS page/dist/served.html)
if(built)
  file(READ ${built} page)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${built})
endif()
configure_file(server/page.cpp.in page.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)

pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_sources(dustcheck_web PRIVATE server/server.cpp ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(dustcheck_web PRIVATE PkgConfig::httplib)
