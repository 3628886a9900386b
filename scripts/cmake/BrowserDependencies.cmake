# The libraries for WebAssembly, under the names that the native ones have. scripts/web puts Debian's sources, and the
# headers of those that need no more, in DUSTCHECK_SOURCES.
enable_language(C)
set(from ${DUSTCHECK_SOURCES})
include_directories(SYSTEM ${from}/include)
add_compile_options(-fwasm-exceptions)
# Here size_t has 32 bits. Nothing that is counted in 64 and then used as an index can grow so large.
add_compile_options(-Wno-shorten-64-to-32 -Wno-tautological-constant-out-of-range-compare)
add_link_options(-fwasm-exceptions)
add_compile_definitions(FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)

foreach(name Threads::Threads fmt::fmt spdlog::spdlog nlohmann_json::nlohmann_json dustcheck::iconv rapidcheck PkgConfig::graphviz)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

function(dustcheck_from_source alias headers)
  file(GLOB sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(main|lua|luac|loslib|liolib|loadlib|linit)\\.c$")
  string(MAKE_C_IDENTIFIER ${alias} name)
  add_library(${name} STATIC ${sources})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

dustcheck_from_source(yaml-cpp::yaml-cpp ${from}/yaml-cpp/include ${from}/yaml-cpp/src/*.cpp)
dustcheck_from_source(PkgConfig::dustcheck_utf8proc ${from}/utf8proc ${from}/utf8proc/utf8proc.c)
dustcheck_from_source(pugixml::pugixml ${from}/pugixml/src ${from}/pugixml/src/pugixml.cpp)
dustcheck_from_source(dustcheck::csv ${from}/libcsv ${from}/libcsv/libcsv.c)
dustcheck_from_source(PkgConfig::cmark "${from}/cmark-gfm/src;${from}/cmark-gfm/extensions" ${from}/cmark-gfm/src/*.c ${from}/cmark-gfm/extensions/*.c)

file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
dustcheck_from_source(PkgConfig::pictures ${from}/include/stb ${PROJECT_BINARY_DIR}/stb.c)
target_compile_definitions(PkgConfig__pictures PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION STBI_ONLY_PNG STBI_ONLY_JPEG)

# As C++, so that an error in an expression runs destructors.
dustcheck_from_source(PkgConfig::dustcheck_lua ${from}/lua5.4/src ${from}/lua5.4/src/*.c)
get_target_property(sources PkgConfig__dustcheck_lua SOURCES)
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
