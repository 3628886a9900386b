# A project that uses dustcheck: the installed one, or the one at -DDUSTCHECK_GIT_URL=...
cmake_minimum_required(VERSION 3.22)
project(my_variant LANGUAGES CXX)

if(DUSTCHECK_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(dustcheck GIT_REPOSITORY ${DUSTCHECK_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(dustcheck)
else()
  find_package(dustcheck 0.1 REQUIRED)
endif()

enable_testing()
dustcheck_add_scenarios(scenarios LABELS rules)
# These name no ruleset, and pass only under ours.
dustcheck_add_scenarios(plain RULES scenarios/house.yaml PREFIX house/)

find_package(GTest REQUIRED)
include(GoogleTest)
add_executable(variant_test variant_test.cpp)
target_link_libraries(variant_test PRIVATE dustcheck::dustcheck GTest::gmock GTest::gtest_main)
gtest_discover_tests(variant_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
