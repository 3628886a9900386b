find_package(rapidcheck REQUIRED)

dustcheck_library(dustcheck_checkers)
target_link_libraries(dustcheck_checkers PUBLIC dustcheck_dsl Threads::Threads PRIVATE rapidcheck spdlog::spdlog)
