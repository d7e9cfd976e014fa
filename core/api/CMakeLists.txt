file(GLOB sources CONFIGURE_DEPENDS *.cpp)
configure_file(carom.h ${PROJECT_BINARY_DIR}/include/carom/carom.h COPYONLY)

function(carom_add_c_library target type name)
    add_library(${target} ${type} ${sources} ${ARGN})
    add_library(Carom::${name} ALIAS ${target})
    carom_join_sources(${target})
    carom_optimise_for_size(${target})
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:carom_scene>)
    target_compile_definitions(${target} PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME carom EXPORT_NAME ${name}
        CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

# It holds all that it needs, so that it is the only file to link.
carom_add_c_library(carom_static STATIC Static
    $<TARGET_OBJECTS:carom_data> $<TARGET_OBJECTS:carom_core> $<TARGET_OBJECTS:carom_scene>)
if(MSVC)
    # Else it would have the name of the DLL's import library.
    set_target_properties(carom_static PROPERTIES OUTPUT_NAME carom-static)
else()
    # A project in C alone does not link these by itself.
    target_link_libraries(carom_static INTERFACE
        "$<INSTALL_INTERFACE:$<IF:$<PLATFORM_ID:Darwin>,c++,stdc++>;m>")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
    return()
endif()

carom_add_c_library(carom_shared SHARED Shared)
target_compile_definitions(carom_shared PRIVATE $<$<BOOL:${WIN32}>:CAROM_BUILDS_DLL>)
set_target_properties(carom_shared PROPERTIES SOVERSION 1)
if(MINGW)
    set_target_properties(carom_shared PROPERTIES PREFIX "")
    target_link_options(carom_shared PRIVATE -static LINKER:--gc-sections)
elseif(APPLE)
    target_link_options(carom_shared PRIVATE LINKER:-exported_symbol,_carom_*,-dead_strip)
elseif(NOT MSVC)
    target_link_options(carom_shared PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map,--gc-sections)
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Library)
install(TARGETS carom_shared carom_static EXPORT CaromC)
install(EXPORT CaromC NAMESPACE Carom:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)
install(FILES carom.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/carom)
install(DIRECTORY c csharp lua DESTINATION ${CMAKE_INSTALL_DATADIR}/carom/examples)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libcarom-dev
    RENAME copyright)

# Relative to itself, so that it works wherever it is unpacked.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
    OUTPUT_VARIABLE headers)
configure_file(carom.pc.in carom.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/carom.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
