add_subdirectory(web)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(carom-cli ${sources})
carom_join_sources(carom-cli)
target_link_libraries(carom-cli PRIVATE carom_files carom_web)
target_compile_definitions(carom-cli PRIVATE CAROM_VERSION="${PROJECT_VERSION}")

add_executable(carom editor/main.cpp)
target_link_libraries(carom PRIVATE carom_editor carom_web)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
