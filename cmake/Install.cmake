# What `cmake --install` and `cpack` deliver. The commands have the runtime library, the fonts and
# the examples built in, so they need none of the other files.
include(CMakePackageConfigHelpers)

foreach(command ognivo iskra-asm iskra-emu iskra-test)
    add_executable(iskra::${command}-command ALIAS ${command})
    set_target_properties(${command} PROPERTIES
        EXPORT_NAME ${command}-command INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${command} EXPORT IskraTargets)
endforeach()

install(TARGETS iskra_common iskra_runtime iskra_assembler iskra_emulator iskra_ognivo
                iskra_driver iskra_host
        EXPORT IskraTargets)
install(DIRECTORY common runtime-lib assembler emulator ognivo driver host
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/iskra FILES_MATCHING PATTERN *.hpp)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Iskra)
write_basic_package_version_file(IskraConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT IskraTargets NAMESPACE iskra:: DESTINATION ${package_folder})
install(FILES cmake/IskraConfig.cmake cmake/OgnivoEmbed.cmake cmake/ImageToHeader.cmake
              ${PROJECT_BINARY_DIR}/IskraConfigVersion.cmake
        DESTINATION ${package_folder})

set(data_folder ${CMAKE_INSTALL_DATADIR}/iskra)
install(DIRECTORY programs examples DESTINATION ${data_folder}
        PATTERN *.bin EXCLUDE PATTERN *.dbg EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY runtime-lib DESTINATION ${data_folder} FILES_MATCHING PATTERN *.asm)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/iskra)
install(DIRECTORY docs DESTINATION ${doc_folder})
install(FILES README.md README.ru.md DESTINATION ${doc_folder})
if(ISKRA_GUI)
    install(FILES cmake/iskra-emu.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES cmake/iskra-mime.xml RENAME iskra.xml
            DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()
