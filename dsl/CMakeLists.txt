find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
# The C++ build of Lua runs destructors when an expression fails.
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua54-c++ lua++5.4 lua++)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED GLOBAL)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()

set(data ${PROJECT_SOURCE_DIR}/scenarios)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${data} ${data}/rules/*.yaml ${data}/maps/*.yaml ${data}/conformance/*.yaml)
list(JOIN embedded "," embedded_list)
list(TRANSFORM embedded PREPEND ${data}/)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${data} -DFILES=${embedded_list} -DOUTPUT=embedded.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${embedded}
  COMMENT "Embedding the built-in ruleset, map and examples"
  VERBATIM)

dustcheck_library(dustcheck_dsl)
target_sources(dustcheck_dsl PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(dustcheck_dsl
  PUBLIC dustcheck_engine
  PRIVATE yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json PkgConfig::utf8proc PkgConfig::lua)
