file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(carom-cli ${sources})
target_link_libraries(carom-cli PRIVATE carom_files)
target_compile_definitions(carom-cli PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(carom-cli PRIVATE <iostream> <QCommandLineParser> <glm/geometric.hpp>
    <pcg_random.hpp> <tl/expected.hpp>)

add_executable(carom editor/main.cpp)
target_link_libraries(carom PRIVATE carom_editor)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
