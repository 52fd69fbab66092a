iskra_library(driver)
target_link_libraries(iskra_driver PUBLIC iskra::ognivo iskra::emulator)
