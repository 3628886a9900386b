dustcheck_library(dustcheck_engine)
target_link_libraries(dustcheck_engine PUBLIC fmt::fmt)
