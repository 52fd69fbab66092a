if(NOT WIN32)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(ISKRA_ARCHIVES REQUIRED IMPORTED_TARGET minizip libutf8proc)
    add_library(iskra_archives ALIAS PkgConfig::ISKRA_ARCHIVES)
endif()

iskra_library(intake)
target_compile_options(iskra_intake PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_link_libraries(iskra_intake PUBLIC iskra::grader iskra::host PRIVATE iskra_archives)
