set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)

add_custom_command(OUTPUT carom.schema.json DEPENDS carom-cli
    COMMAND carom-cli schema > carom.schema.json)
foreach(page carom.1 carom-cli.1)
    add_custom_command(OUTPUT ${page}.gz DEPENDS ${page}
        COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${page} > ${page}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
add_custom_target(carom-data ALL DEPENDS carom.schema.json carom.1.gz carom-cli.1.gz)

# The translations and the manual are inside the editor.
install(TARGETS carom carom-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION ${data}/carom
    FILES_MATCHING PATTERN *.carom)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/carom.schema.json DESTINATION ${data}/carom)
install(FILES ../icons/carom.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES org.carom.Carom.desktop DESTINATION ${data}/applications)
install(FILES org.carom.Carom.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES carom.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/carom RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_CONTACT "The Carom developers <carom@example.invalid>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL Programs Library)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME carom)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
    "Draw Breakout levels and Helix towers, see them in 3D, play them in place,
and learn from simulated players how they play. Reads and writes the levels
of LBreakout, KBreakout and Tiled.")
# What is loaded at run time, and so is not found by looking at the programs.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS
    "libgl1-mesa-dri, qt6-wayland, qt6-translations-l10n, shared-mime-info")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libcarom-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "Carom's games as a library for C and C++, with bindings for C# and Lua.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS "libglm-dev, libpcg-cpp-dev, libexpected-dev")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
