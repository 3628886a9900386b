# The public library: a facade whose headers, in include/, show nothing of the others.
add_library(dustcheck_api STATIC game.cpp run.cpp)
add_library(dustcheck::dustcheck ALIAS dustcheck_api)
set_target_properties(dustcheck_api PROPERTIES OUTPUT_NAME dustcheck EXPORT_NAME dustcheck)
target_include_directories(dustcheck_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(dustcheck_api PUBLIC cxx_std_17)
target_compile_definitions(dustcheck_api PRIVATE DUSTCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(dustcheck_api PRIVATE dustcheck_core_requests)

# Stands in for the program in dustcheck_add_scenarios, in a build that leaves the program out.
add_executable(dustcheck_runner EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(dustcheck_runner PRIVATE dustcheck_api)
