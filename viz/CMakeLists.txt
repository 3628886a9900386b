pkg_check_modules(graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)

dustcheck_library(dustcheck_viz)
target_link_libraries(dustcheck_viz PUBLIC dustcheck_checkers PRIVATE PkgConfig::graphviz spdlog::spdlog)
