# One libFuzzer program for each kind of input. They need clang; scripts/fuzz-readers builds and runs them.
foreach(kind scenario map ruleset expression import edit)
  add_executable(fuzz_${kind} ${kind}_fuzzer.cpp)
  target_link_libraries(fuzz_${kind} PRIVATE dustcheck_dsl)
  target_link_options(fuzz_${kind} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_import PRIVATE dustcheck_import)
