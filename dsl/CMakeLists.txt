set(data ${PROJECT_SOURCE_DIR}/scenarios)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${data} ${data}/rules/*.yaml ${data}/maps/*.yaml ${data}/conformance/*.yaml
     ${data}/recipes/*.yaml ${data}/starter/*.yaml)
list(JOIN embedded "," embedded_list)
list(TRANSFORM embedded PREPEND ${data}/)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${data} -DFILES=${embedded_list} -DOUTPUT=embedded.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/built_in/embed.cmake
  DEPENDS built_in/embed.cmake ${embedded}
  COMMENT "Embedding the built-in ruleset, map and examples"
  VERBATIM)

dustcheck_library(dustcheck_dsl)
target_sources(dustcheck_dsl PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(dustcheck_dsl
  PUBLIC dustcheck_words
  PRIVATE yaml-cpp::yaml-cpp spdlog::spdlog PkgConfig::dustcheck_utf8proc PkgConfig::dustcheck_lua dustcheck::iconv
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
