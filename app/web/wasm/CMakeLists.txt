add_executable(engine main.cpp)
target_link_libraries(engine PRIVATE dustcheck_web)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB
                    -sINITIAL_MEMORY=64MB -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)
