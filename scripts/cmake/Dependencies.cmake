# What the library links. The build includes this, and so does the installed package.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(dustcheck_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
# The C++ build of Lua runs destructors when an expression fails.
pkg_search_module(dustcheck_lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua54-c++ lua++5.4 lua++)

# yaml-cpp has this name from 0.8 on.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()
