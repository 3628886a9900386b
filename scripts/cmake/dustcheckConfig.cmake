include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/dustcheckTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AddScenarios.cmake)
