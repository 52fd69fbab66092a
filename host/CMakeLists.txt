iskra_library(host)
target_link_libraries(iskra_host PUBLIC iskra::common)
