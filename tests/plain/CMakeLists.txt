# The editor as it is built without Qt 3D and Multimedia. The linker takes these sources, and so has
# no need of the library's own.
carom_add_tests(carom-plain-tests LIBRARIES carom_widget_main
    PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
file(GLOB absent CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/editor/*/absent/*.cpp)
target_sources(carom-plain-tests PRIVATE ${absent})
