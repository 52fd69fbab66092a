iskra_library(runtime)
target_link_libraries(iskra_runtime PUBLIC iskra::common)

# Each NAME.asm becomes one entry {"__NAME", "its text"} of a table that routines.cpp includes.
file(GLOB routine_files CONFIGURE_DEPENDS *.asm)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${routine_files})
set(entries "")
foreach(path IN LISTS routine_files)
    get_filename_component(name ${path} NAME_WE)
    file(READ ${path} text)
    string(APPEND entries "{\"__${name}\", R\"asm(${text})asm\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded_routines.inc CONTENT "@entries@" @ONLY)
target_include_directories(iskra_runtime PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
