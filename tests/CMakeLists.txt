include(GoogleTest)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(dustcheck_test_support STATIC ${support})
target_link_libraries(dustcheck_test_support PUBLIC dustcheck_requests)
set_source_files_properties(support/scratch_folder.cpp PROPERTIES
  COMPILE_DEFINITIONS "DUSTCHECK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";DUSTCHECK_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# One test program for each folder.
foreach(folder engine words dsl checkers viz requests cli web project)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests
    PRIVATE dustcheck_test_support GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
  add_dependencies(${folder}_tests dustcheck)
  dustcheck_optimise_lightly(${folder}_tests)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()

target_link_libraries(requests_tests PRIVATE dustcheck::dustcheck)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_link_libraries(web_tests PRIVATE dustcheck_web PkgConfig::httplib)

# The program with one more language, which is one more file.
add_executable(dustcheck_trilingual)
target_link_libraries(dustcheck_trilingual PRIVATE dustcheck_cli)
dustcheck_add_languages(dustcheck_trilingual ${PROJECT_SOURCE_DIR}/words/en.po ${PROJECT_SOURCE_DIR}/words/it.po
                        ${CMAKE_CURRENT_SOURCE_DIR}/words/xx.po)
add_dependencies(words_tests dustcheck_trilingual)

# The properties need neither the figures nor the program.
file(GLOB sources CONFIGURE_DEPENDS properties/*.cpp)
add_executable(properties_tests ${sources})
target_link_libraries(properties_tests PRIVATE dustcheck_checkers GTest::gtest_main rapidcheck)
dustcheck_optimise_lightly(properties_tests)
gtest_discover_tests(properties_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# One test for each file of scenarios that ships.
set(data ${PROJECT_SOURCE_DIR}/scenarios)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${data} ${data}/conformance/*.yaml ${data}/examples/*.yaml ${data}/rules/*/*.yaml
     ${data}/recipes/tests/*.yaml ${data}/boards/*landing.yaml)
foreach(file IN LISTS files)
  add_test(NAME ${file} COMMAND dustcheck run ${data}/${file})
endforeach()

add_subdirectory(bench)
add_subdirectory(package)
