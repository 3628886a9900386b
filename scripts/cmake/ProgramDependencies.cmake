# What the program links, beside what the library does.
find_package(rapidcheck REQUIRED)
pkg_check_modules(graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET fontconfig stb)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
