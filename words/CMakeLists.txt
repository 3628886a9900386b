dustcheck_library(dustcheck_words)
target_link_libraries(dustcheck_words PUBLIC dustcheck_engine PRIVATE PkgConfig::dustcheck_utf8proc)

# Builds these .po files into `target`. A program's own catalogues take the place of the library's.
function(dustcheck_add_languages target)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}_catalogues.cpp)
  list(JOIN ARGN "," files)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFILES=${files} -DOUTPUT=${output} -P ${script}
    DEPENDS ${script} ${ARGN}
    COMMENT "Embedding the languages"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

file(GLOB languages CONFIGURE_DEPENDS *.po)
dustcheck_add_languages(dustcheck_words ${languages})
