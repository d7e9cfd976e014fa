add_subdirectory(portable)
if(NOT CAROM_BUILD_PROGRAMS)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(carom_testing STATIC support/TestRegistry.cpp)
target_link_libraries(carom_testing PUBLIC carom_files Qt6::Test)
target_compile_definitions(carom_testing PUBLIC CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(carom_widget_main STATIC support/WidgetMain.cpp)
target_link_libraries(carom_widget_main PUBLIC carom_testing carom_editor)

# Builds every source under the current folder into one program, since linking is slow, and makes
# a test of each NameTest.cpp. LAUNCHER is a command that the tests are run through.
function(carom_add_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;LAUNCHER;PROPERTIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${target} ${sources})
    carom_join_sources(${target})
    carom_use_moc(${target})
    target_link_libraries(${target} PRIVATE carom_testing ${arg_LIBRARIES})
    # Tests wait for the compiler far longer than they run.
    target_compile_options(${target} PRIVATE -O0)
    # It takes a joined source for a header, and so warns of its private classes.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    target_precompile_headers(${target} PRIVATE <QTest> <glm/geometric.hpp> <pcg_random.hpp>
        <tl/expected.hpp>)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${target} ${arg_PROPERTIES})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(plain)
if(TARGET carom_viewport_qt3d AND TARGET carom_audio_multimedia)
    add_subdirectory(endtoend)
    add_subdirectory(benchmarks)
endif()
if(CAROM_WITH_WEB)
    add_subdirectory(web)
endif()
add_subdirectory(shipping)
add_subdirectory(fuzz)

add_test(NAME TranslationsTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations/check_translations.py
        ${PROJECT_SOURCE_DIR}/translations)
