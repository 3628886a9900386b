# Debian's jsonschema and yaml modules belong to its own Python, which need not be the first on the PATH.
find_program(DUSTCHECK_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME package.schema
         COMMAND ${DUSTCHECK_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/check_schema.py $<TARGET_FILE:dustcheck> ${PROJECT_SOURCE_DIR}/scenarios)

# These build other projects, which would gain nothing from the sanitizers but their cost.
if(NOT DUSTCHECK_SANITIZE AND PROJECT_IS_TOP_LEVEL)
  foreach(way installed optional fetched deb)
    add_test(NAME package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(package.${way} PROPERTIES LABELS package SKIP_RETURN_CODE 77 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
  endforeach()
  # The longest test starts first, and those that write the build's install manifest take turns.
  set_tests_properties(package.fetched PROPERTIES COST 100)
  set_tests_properties(package.installed package.optional package.deb PROPERTIES RESOURCE_LOCK install)
endif()
