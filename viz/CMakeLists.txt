# The pages' style sheets and script are part of the program, so that it needs no files beside it.
foreach(asset page.css report.css report.js rulebook.css aid.css)
  string(MAKE_C_IDENTIFIER ${asset} variable)
  file(READ pages/assets/${asset} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pages/assets/${asset})
endforeach()
configure_file(pages/assets/assets.cpp.in assets.cpp @ONLY)

dustcheck_library(dustcheck_viz draw/fonts.cpp draw/tool.cpp)
target_sources(dustcheck_viz PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
target_link_libraries(dustcheck_viz PUBLIC dustcheck_checkers
  PRIVATE PkgConfig::graphviz PkgConfig::pictures PkgConfig::cmark PkgConfig::dustcheck_utf8proc)
dustcheck_optimise_lightly(dustcheck_viz)
