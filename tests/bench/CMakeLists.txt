find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(dustcheck_bench EXCLUDE_FROM_ALL ${sources})
set_target_properties(dustcheck_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(dustcheck_bench PRIVATE dustcheck_test_support benchmark::benchmark_main yaml-cpp::yaml-cpp)
add_dependencies(dustcheck_bench dustcheck)
