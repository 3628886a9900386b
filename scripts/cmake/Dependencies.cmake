# What the library links. The build includes this, and so does the installed package, for which a missing dependency
# must not be fatal. So it only sets dustcheck_lacks, to the reason why dustcheck cannot be used or to nothing.
set(dustcheck_lacks "")
set(dustcheck_quiet "")
if(dustcheck_FIND_QUIETLY)
  set(dustcheck_quiet QUIET)
endif()

# Looking for Threads is fatal without a compiler.
if(NOT CMAKE_CXX_COMPILER_LOADED AND NOT CMAKE_C_COMPILER_LOADED)
  set(dustcheck_lacks "dustcheck needs a project that enables the language CXX")
  return()
endif()

foreach(dustcheck_package Threads PkgConfig fmt spdlog yaml-cpp)
  find_package(${dustcheck_package} ${dustcheck_quiet})
  if(NOT ${dustcheck_package}_FOUND)
    # Going on could be fatal, since a later package may require this one.
    set(dustcheck_lacks "dustcheck needs ${dustcheck_package}, which was not found")
    return()
  endif()
endforeach()

pkg_check_modules(dustcheck_utf8proc ${dustcheck_quiet} IMPORTED_TARGET libutf8proc)
if(NOT dustcheck_utf8proc_FOUND)
  set(dustcheck_lacks "dustcheck needs libutf8proc, which pkg-config did not find")
  return()
endif()

# The first of dustcheck_lua_modules whose version is among dustcheck_lua_series. The including file sets both.
set(dustcheck_lua_module "")
foreach(dustcheck_package IN LISTS dustcheck_lua_modules)
  pkg_check_modules(dustcheck_candidate QUIET ${dustcheck_package})
  string(REGEX MATCH "^[0-9]+\\.[0-9]+" dustcheck_series "${dustcheck_candidate_VERSION}")
  list(FIND dustcheck_lua_series "${dustcheck_series}" dustcheck_position)
  if(dustcheck_candidate_FOUND AND dustcheck_position GREATER -1)
    set(dustcheck_lua_module ${dustcheck_package})
    set(dustcheck_lua_series ${dustcheck_series})
    break()
  endif()
endforeach()
if(NOT dustcheck_lua_module)
  list(JOIN dustcheck_lua_series " or " dustcheck_series)
  list(JOIN dustcheck_lua_modules ", " dustcheck_package)
  set(dustcheck_lacks "dustcheck needs Lua ${dustcheck_series}, which pkg-config did not find as ${dustcheck_package}")
  return()
endif()
pkg_check_modules(dustcheck_lua ${dustcheck_quiet} IMPORTED_TARGET ${dustcheck_lua_module})
if(NOT dustcheck_lua_module MATCHES "\\+\\+")
  set_property(TARGET PkgConfig::dustcheck_lua APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS DUSTCHECK_LUA_C_BUILD)
endif()

# yaml-cpp has this name from 0.8 on.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()

# iconv is part of glibc, but a library of its own on macOS and in conda, whose header then hides that of glibc.
# FindIconv would see only glibc there.
if(NOT TARGET dustcheck::iconv)
  add_library(dustcheck::iconv INTERFACE IMPORTED)
  find_library(DUSTCHECK_ICONV iconv)
  if(DUSTCHECK_ICONV)
    target_link_libraries(dustcheck::iconv INTERFACE ${DUSTCHECK_ICONV})
  endif()
endif()
