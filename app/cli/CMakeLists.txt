find_package(CLI11 REQUIRED)

# Each command adds itself to the program as it starts, so these sources cannot go through a static library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(dustcheck_cli OBJECT ${sources})
target_compile_definitions(dustcheck_cli PRIVATE DUSTCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(dustcheck_cli PUBLIC dustcheck_web PRIVATE CLI11::CLI11 spdlog::spdlog)

add_executable(dustcheck)
add_executable(dustcheck::program ALIAS dustcheck)
set_target_properties(dustcheck PROPERTIES EXPORT_NAME program RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(dustcheck PRIVATE dustcheck_cli)
dustcheck_optimise_lightly(dustcheck_cli)
