# A project of its own, so that the example above it needs no RapidCheck.
cmake_minimum_required(VERSION 3.22)
project(my_properties LANGUAGES CXX)

find_package(dustcheck REQUIRED)
find_package(rapidcheck QUIET)

enable_testing()
if(rapidcheck_FOUND)
  add_executable(variant_properties variant_properties.cpp)
  target_link_libraries(variant_properties PRIVATE dustcheck::dustcheck rapidcheck)
  add_test(NAME variant_properties COMMAND variant_properties)
endif()
